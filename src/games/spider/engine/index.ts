import * as boards from '../../../core/stock/board-text.js';
import { originOf } from '../../../core/stock/game.js';
import * as notation from '../../../core/stock/move-text.js';
import { type Replayed, replayState } from '../../../core/stock/replay.js';
import { GAME } from './game.js';
import type { Move, Position } from './position.js';

export type { Card, Rank, Suit } from '../../../core/cards.js';
export { type ErrorCode, type ErrorDetail, FreecellError, type Refusal } from '../../../core/errors.js';
export { dailyDeal } from './deal.js';
export type { Move, Pile, Position } from './position.js';
export { isWon, legalMoves, play } from './rules.js';

export interface DealOptions {
  /** 1, 2 or 4; 1 by default. */
  readonly suits?: number;
}

export interface Replay extends Replayed<Position, Move> {
  readonly suits: 1 | 2 | 4;
}

/** The starting position of a deal, 1 to 2,147,483,647. */
export const deal = (number: number, { suits = 1 }: DealOptions = {}): Position => originOf(GAME, number, suits).start;

/** Throws a `FreecellError` that names the fault. */
export const parseBoard = (text: string, { suits }: DealOptions = {}): Position => boards.parseBoard(GAME, text, suits);

export const formatBoard = (position: Position): string => boards.formatBoard(GAME, position);

export const parseMoves = (start: Position, text: string): Move[] => notation.parseMoves(GAME, start, text);

export const formatMoves = (start: Position, moves: readonly Move[]): string =>
  notation.formatMoves(GAME, start, moves);

/** Plays a `state` string from its start, as a server does to check a claimed win. Throws unless every move is legal. */
export function replay(state: string): Replay {
  const replayed = replayState(GAME, state);
  return { ...replayed, suits: replayed.position.suits };
}
