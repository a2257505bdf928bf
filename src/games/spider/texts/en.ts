import type { Text } from '../../../locale/message.js';
import { faceDownTexts, sharedTexts } from '../../../locale/texts/en.js';
import { wording } from '../../../locale/translate.js';

/** All but the guide’s, which come with the guide. */
export const english = {
  ...sharedTexts,
  ...faceDownTexts,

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
  dealsFirst: 'comes first: moving cards now would change what the new row lands on',
} satisfies Record<string, Text>;

export type OwnKey = keyof typeof english;

/** A `wording` that knows this game's keys too. */
export const say = wording<OwnKey>;
