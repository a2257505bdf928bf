import type { Text } from '../../../locale/message.js';
import { sharedTexts } from '../../../locale/texts/en.js';
import { wording } from '../../../locale/translate.js';

/** All but the guide’s, which come with the guide. */
export const english = {
  ...sharedTexts,

  // The table
  game: 'FreeCell',
  board: 'FreeCell table',
  cell: 'Free cell {n}',
  capacity: 'You can move {n:cards}',
  capacityAny: 'You can move any run',
  toCell: '{cards} to free cell {n}.',
  cellCount: 'Free cells',
  withCells: '{deal} (free cells: {n})',

  // Refusals
  'stays-home': 'A card on a foundation stays there.',
  'cell-taken': 'There is no room in the cell.',
  'run-too-long': 'This run has {count:cards}, but only {n} can move there now.',
  halvedLimit: 'The empty column that it goes to cannot also help, which halves the limit.',

  // Faults
  'bad-deal': 'A deal number is a whole number from 1 to 8,589,934,591.',
  'bad-cells': 'The number of free cells must be 0 to 4.',
  'bad-puzzle': 'A puzzle is “daily”, or a whole number from 1 to 20,000,000.',
  'too-many-cells': 'The cells hold {count:cards}, more than this game has room for.',
  'boards-only': 'This has fc-solve’s boards, but not its moves. Run it with -m.',
  'column-count':
    'A board has 8 columns, and this has {count}. Write an empty column as “:”, or a gap in a row as “--”.',

  // What a hinted move is for
  frees: 'uncovers {card:object}, which goes to its foundation',
  freesLater: 'helps to uncover {card:object} in {n:moves}',
  goesHome: 'lets {card:object} go to its foundation',
  makesPlace: 'makes a place for {card:object}',
  clearsCell: 'clears a free cell',
} satisfies Record<string, Text>;

export type OwnKey = keyof typeof english;

/** A `wording` that knows this game's keys too. */
export const say = wording<OwnKey>;
