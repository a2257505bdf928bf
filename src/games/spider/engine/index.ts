import { libraryOf, type Replayed, type VariantOption } from '../../../formats/library.js';
import { ENGINE } from './engine.js';
import type { Move, Position } from './position.js';

export type { Card, Rank, Suit } from '../../../core/cards.js';
export { type ErrorCode, type ErrorDetail, FreecellError, type Refusal } from '../../../core/errors.js';
export type { Move, Pile, Position } from './position.js';

/** 1, 2 or 4 suits; 1 by default. */
export type DealOptions = VariantOption<'suits'>;

export interface Replay extends Replayed<Position, Move> {
  readonly suits: 1 | 2 | 4;
  readonly score: number;
}

export const { deal, dailyDeal, legalMoves, play, isWon, parseBoard, formatBoard, parseMoves, formatMoves, replay } =
  libraryOf<Position, Move, 'suits', Replay>(ENGINE);
