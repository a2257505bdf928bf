import type { Text } from '../../../locale/message.js';
import { faceDownTexts, sharedTexts } from '../../../locale/texts/en.js';
import { wording } from '../../../locale/translate.js';

/** All but the guide’s, which come with the guide. */
export const english = {
  ...sharedTexts,
  ...faceDownTexts,

  // The table
  game: 'Klondike',
  board: 'Klondike table',
  waste: 'Waste',
  drawing: 'Draw {n}',
  drawCount: 'Cards drawn',
  withDraw: '{deal} (draw {n})',
  turnStock: 'Draw from the stock.',
  turnOver: 'Turn the waste over.',
  sureToWin: 'You are sure to win.',
  finishCost: 'Finishing now turns the waste over, which costs {n} points.',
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
  bringsLater: { one: 'leads to a playable card after 1 draw', other: 'leads to a playable card after {n} draws' },
  makesBase: 'makes a place for another card',
} satisfies Record<string, Text>;

export type OwnKey = keyof typeof english;

/** A `wording` that knows this game's keys too. */
export const say = wording<OwnKey>;
