/** Why a move is refused, with the engine's own sentence for it. All games draw on this one list of codes. */
export const REFUSALS = {
  'bad-move': 'It must go from one of this game’s piles to another.',
  'empty-pile': 'There is no card there to move.',
  'not-a-run': 'Those cards cannot move together.',
  'one-card-only': 'Only one card at a time can go there.',
  'cell-taken': 'That cell already holds a card.',
  'foundation-order': 'The card is not the next that its foundation needs.',
  'column-order': 'The card does not go on the one that is there.',
  'run-too-long': 'There is not room to move so many cards at once.',
  'kings-only': 'Only a king takes an empty column.',
  'empty-column': 'No row can be dealt while a column is empty.',
};

export type Refusal = keyof typeof REFUSALS;

export type ErrorCode =
  | Refusal
  | 'bad-deal'
  // With the name of the game's variant, as in `bad-cells`.
  | `bad-${string}`
  | 'bad-state'
  | 'bad-position'
  | 'too-large'
  | 'no-board'
  | 'unknown-card'
  | 'duplicate-card'
  | 'missing-card'
  | 'column-count'
  | 'rows-or-columns'
  | 'too-many-cells'
  | 'unread-form'
  | 'unseen-card'
  | 'unknown-rule'
  | 'face-down-on-top'
  | 'boards-only'
  | 'unknown-move'
  | 'illegal-move';

/** The facts of a message, for callers that word it in another language. Lines and moves count from 1. */
export interface ErrorDetail {
  readonly line?: number;
  /** The card or the move at fault, as written. */
  readonly text?: string;
  readonly move?: number;
  readonly count?: number;
  readonly reason?: Refusal;
  /** For a state, whether its only fault may be its length. */
  readonly isTooLong?: boolean;
}

/** The only error that the engine throws. */
export class FreecellError extends Error {
  override readonly name = 'FreecellError';
  /** For a board that is refused, one that is written rightly. */
  example?: string;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly detail: ErrorDetail = {},
  ) {
    super(detail.line ? `Line ${detail.line}: ${message}` : message);
  }
}

export const MAX_TEXT_LENGTH = 1_000_000;
export const MAX_MOVES = 100_000;
const MAX_PIXELS = 40_000_000;
const QUOTE_LENGTH = 20;

/** Makes outside text fit for a message: short, and with nothing that a terminal would obey. */
export const excerpt = (text: string): string =>
  (text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text).replace(/\p{Cc}/gu, '?');

export function checkLength(text: string): void {
  if (text.length > MAX_TEXT_LENGTH) throw new FreecellError('too-large', 'The text is over 1 MB.');
}

export function checkMoveCount(count: number): void {
  if (count > MAX_MOVES) throw new FreecellError('too-large', 'There are over 100,000 moves.');
}

export function checkPictureSize(width: number, height: number): void {
  if (width * height > MAX_PIXELS) throw new FreecellError('too-large', 'The picture is over 40 megapixels.');
}

export function refuseCard(word: string, line?: number): never {
  const text = excerpt(word);
  throw new FreecellError('unknown-card', `"${text}" is not a card.`, { text, line });
}

export function refuseColumns(count: number, wanted: number): never {
  const advice = 'Write an empty column as ":", or a gap in a row as "--".';
  throw new FreecellError('column-count', `Found ${count} columns, not ${wanted}. ${advice}`, { count });
}
