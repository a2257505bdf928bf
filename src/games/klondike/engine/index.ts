import { libraryOf, type Replayed, type VariantOption } from '../../../formats/library.js';
import { ENGINE } from './engine.js';
import type { Move, Position } from './position.js';

export type { Card, Rank, Suit } from '../../../core/cards.js';
export { type ErrorCode, type ErrorDetail, FreecellError, type Refusal } from '../../../core/errors.js';
export type { Move, Pile, Position } from './position.js';

/** A draw of 1 or 3; 1 by default. */
export type DealOptions = VariantOption<'draw'>;

export interface Replay extends Replayed<Position, Move> {
  readonly draw: 1 | 3;
  readonly score: number;
}

export const { deal, dailyDeal, legalMoves, play, isWon, parseBoard, formatBoard, parseMoves, formatMoves, replay } =
  libraryOf<Position, Move, 'draw', Replay>(ENGINE);
