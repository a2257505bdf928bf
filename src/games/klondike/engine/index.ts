import * as boards from '../../../core/stock/board-text.js';
import { checkVariant, originOf } from '../../../core/stock/game.js';
import * as notation from '../../../core/stock/move-text.js';
import { type Replayed, replayState } from '../../../core/stock/replay.js';
import { GAME } from './game.js';
import type { Move, Position } from './position.js';

export type { Card, Rank, Suit } from '../../../core/cards.js';
export { type ErrorCode, type ErrorDetail, FreecellError, type Refusal } from '../../../core/errors.js';
export type { Move, Pile, Position } from './position.js';
export { isWon, legalMoves, play } from './rules.js';

export interface DealOptions {
  /** 1 or 3; 1 by default. */
  readonly draw?: number;
}

export interface Replay extends Replayed<Position, Move> {
  readonly draw: 1 | 3;
}

/** The starting position of a deal, 1 to 2,147,483,647. */
export const deal = (number: number, { draw = 1 }: DealOptions = {}): Position => originOf(GAME, number, draw).start;

/** The deal of a date such as `2027-01-31`. It can be won with that draw. */
export const dailyDeal = (date: string, { draw = 1 }: DealOptions = {}): number =>
  GAME.dailyDeal(date, checkVariant(GAME, draw));

/** Throws a `FreecellError` that names the fault. */
export const parseBoard = (text: string, { draw }: DealOptions = {}): Position => boards.parseBoard(GAME, text, draw);

export const formatBoard = (position: Position): string => boards.formatBoard(GAME, position);

export const parseMoves = (start: Position, text: string): Move[] => notation.parseMoves(GAME, start, text);

export const formatMoves = (start: Position, moves: readonly Move[]): string =>
  notation.formatMoves(GAME, start, moves);

/** Plays a `state` string from its start, as a server does to check a claimed win. Throws unless every move is legal. */
export function replay(state: string): Replay {
  const replayed = replayState(GAME, state);
  return { ...replayed, draw: replayed.position.draw };
}
