import type { Text } from '../../../locale/message.js';
import { en as shared } from '../../../locale/texts/en.js';
import { en as guide } from '../../../locale/texts/guide/en.js';
import { en as stock } from '../../../locale/texts/stock/en.js';

export const en = {
  ...shared,
  ...stock,

  // The table
  game: 'Klondike',
  board: 'Klondike table',
  waste: 'Waste',
  drawing: 'Draw {n}',
  drawCount: 'Cards drawn',
  withDraw: '{deal} (draw {n})',
  turnStock: 'Draw from the stock.',
  turnOver: 'Turn the waste over.',
  noMoves: 'No useful move is left.',
  sureToWin: 'You are sure to win.',
  finish: 'Finish for me',
  any: 'Winnable',
  safeHomeSetting: 'Send safe cards to the foundations',

  // Refusals and faults
  'kings-only': 'Only a king, or a run from one, takes an empty column.',
  'waste-top': 'Only the top card of the waste can be played.',
  'bad-draw': 'The draw must be 1 or 3.',
  'column-count': 'A board has 7 columns, and this has {count}. Write an empty column as “:”.',

  // What a hinted move is for
  brings: 'brings up a card that can be played',
  bringsLater: 'leads to a playable card after {n} draws',
  makesBase: 'makes a place for another card',

  // The guide
  ...guide,
  aim: 'Move all 52 cards to the four foundations, each suit from its ace up to its king. To get there, turn up every face-down card.',
  zoneColumns: 'Seven columns hold 28 cards, most of them face down. A card turns when nothing lies on it.',
  zoneStock: 'The stock, top left, holds the other 24. Its cards are turned onto the waste beside it.',
  ruleSpaces: 'Any part of a face-up run can move. Only a king, or a run from one, takes an empty column.',
  ruleHome: 'A foundation starts with its ace and goes up by suit. Its top card may come back to a column.',
  ruleStock:
    'Tap the stock to turn one card, or three. Only the top card of the waste can be played. When the stock is empty, tap its place to turn the waste over, as often as you like.',
  scoreRule:
    'A card to a foundation earns 10 points, one from the waste to a column 5, and one turned in a column 5. Taking a card back from a foundation costs 15. Turning the waste over costs 100 in draw 1, and 20 from the third time in draw 3. The score never falls below 0.',
  automaticRule:
    'Once every column is face up and the win is sure, the game finishes itself. If that would turn the waste over, it asks you first. A setting sends home the cards that you can no longer need. These moves count, and one Undo takes them back with your own.',
  keyStock: 'Draw from the stock, or turn the waste over.',
  keyWaste: 'Pick up the card on the waste.',
  tipTurn: 'Turn face-down cards before anything else, starting with the column that has the most.',
  tipKings: 'Empty a column only when a king is ready for it.',
  tipHome: 'Send aces and twos home at once, but keep higher cards while others may need to lie on them.',
  tipStock: 'In draw 3, each card that you play changes which ones come up in the next pass.',
  dealsWinnable:
    'About nine deals in ten can be won in draw 1, and eight in draw 3. A random deal and the daily deal are always among them, unless you ask for any deal at all.',
  answerHarder:
    'Under New game, choose draw 3, or a hard deal. Rules of thumb win an easy deal. A medium one needs some foresight, and on a hard one even the solver must turn back many times.',
} satisfies Record<string, Text>;
