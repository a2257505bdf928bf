/** Why a move is refused. All games draw on one list of codes, so that a site can handle them alike. */
export type Refusal =
  | 'bad-move'
  | 'empty-pile'
  | 'not-a-run'
  | 'one-card-only'
  | 'cell-taken'
  | 'foundation-order'
  | 'column-order'
  | 'run-too-long'
  | 'kings-only'
  | 'empty-column';

export type ErrorCode =
  | Refusal
  | 'bad-deal'
  | 'bad-cells'
  | 'bad-draw'
  | 'bad-suits'
  | 'bad-state'
  | 'bad-position'
  | 'too-large'
  | 'unknown-card'
  | 'duplicate-card'
  | 'missing-card'
  | 'column-count'
  | 'rows-or-columns'
  | 'too-many-cells'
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
}

/** The only error that the engine throws. */
export class FreecellError extends Error {
  override readonly name = 'FreecellError';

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
const QUOTE_LENGTH = 20;

/** Makes outside text fit for a message: short, and with nothing that a terminal would obey. */
export const excerpt = (text: string): string =>
  (text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text).replace(/\p{Cc}/gu, '?');

export function checkMoveCount(count: number): void {
  if (count > MAX_MOVES) throw new FreecellError('too-large', 'There are over 100,000 moves.');
}
