export { formatBoard } from './board-print.js';
export { parseBoard } from './board-text.js';
export type { Card, Rank, Suit } from '../../../core/cards.js';
export { deal, type DealOptions } from './deal.js';
export { type ErrorCode, type ErrorDetail, FreecellError, type Refusal } from '../../../core/errors.js';
export { formatMoves, parseMoves } from './move-text.js';
export type { Move, Pile, Position } from './position.js';
export { isWon, legalMoves, play } from './rules.js';
export { replay, type Replay } from './replay.js';
