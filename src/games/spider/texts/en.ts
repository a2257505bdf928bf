import type { Text } from '../../../locale/message.js';
import { en as shared } from '../../../locale/texts/en.js';
import { en as guide } from '../../../locale/texts/guide/en.js';
import { en as stock } from '../../../locale/texts/stock/en.js';

export const en = {
  ...shared,
  ...stock,

  // The table
  game: 'Spider',
  board: 'Spider table',
  finishedRuns: 'Finished runs',
  runsDone: 'Runs: {n} of {total}',
  rowsLeft: 'Rows left to deal: {n}',
  suitCount: 'Suits',
  withSuits: '{deal} (suits: {n})',
  dealRow: 'Deal a row from the stock.',
  dealt: 'Dealt: {cards}.',
  runFinished: 'A run of {suit:suit} is finished.',
  foundHome: '{card:name}: in a finished run.',
  placeHome: 'Finished run',

  // Refusals and faults
  'not-a-run': 'Cards move together only if they descend in one suit.',
  'column-order': 'A card goes on any card that is one rank higher.',
  'empty-column': 'Fill every empty column before you deal a row.',
  'runs-leave': 'A run of one suit from king to ace comes here by itself, and stays.',
  'bad-suits': 'The number of suits must be 1, 2 or 4, and must be that of the board’s cards.',
  'bad-position': 'Spider has no waste, its stock holds whole rows of ten, and a completed run is written as its king.',
  'duplicate-card': 'There is one {text} too many for this number of suits.',
  'column-count': 'A board has 10 columns, and this has {count}. Write an empty column as “:”.',

  // The coach
  searched: 'Thinking… {count} positions so far',
  finishesRun: 'finishes a run',
  joinsSuit: 'joins a suit',
  joinsSuitLater: 'helps to join a suit in {n:moves}',
  fillsColumn: 'fills a column, so that a row can be dealt',
  preparesDeal: 'prepares the next deal',
  timelineSampled:
    'To be quick, the review only samples the game: each bar stands for {n:moves}, and the list shows the last of them. Press one to play on from there.',

  // The guide
  ...guide,
  aim: 'Build eight runs, each of one suit from its king down to its ace. A finished run leaves the table by itself.',
  zoneColumns: 'Ten columns hold 54 of the 104 cards, most of them face down. A card turns when nothing lies on it.',
  zoneStock: 'The stock, top right, holds five more rows. Its number says how many are left.',
  zoneFoundations: 'Finished runs lie top left.',
  ruleBuild: 'A card goes on any card that is one rank higher, whatever its suit, or on an empty column.',
  ruleRun: 'Only cards that descend in one suit move together. Those that cannot move yet are shaded.',
  ruleStock:
    'Tap the stock to deal a card onto every column. No column may be empty then, unless fewer than ten cards lie on the table.',
  scoreRule: 'You start with 500 points. Each move costs 1, and each finished run earns 100.',
  keyColumns: 'Pick up from that column, or put down on it. 0 is the tenth.',
  keyStock: 'Deal a row.',
  tipSuit: 'Build in one suit whenever you can. A run of mixed suits cannot move.',
  tipColumn: 'Empty a column early, and use it to sort the others by suit.',
  tipHigh: 'If you must mix suits, start with the high cards: more can be built on them.',
  tipDeal: 'Turn and tidy all that you can before each deal, since it buries every column.',
  hintsSlow:
    'A search can take a few seconds, and you can play on meanwhile. In Spider a loss is hard to prove, so the answer may be “not sure”.',
  dealsWinnable: 'Nearly every deal can be won, even with four suits.',
  answerHarder: 'Under New game, choose two suits, or four.',
} satisfies Record<string, Text>;
