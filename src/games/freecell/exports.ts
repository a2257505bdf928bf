export type * from '../../element/public-types.js';
export { FreecellGame } from './element.js';
export type { Card, Move, Pile, Position } from './engine/index.js';
export type {
  DealDetail,
  FreecellEventMap,
  Hint,
  HintDetail,
  MoveDetail,
  NextGameDetail,
  WinDetail,
} from './events.js';
export type { Solution, SolveOptions } from './solver/index.js';
