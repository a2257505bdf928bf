export type * from '../../element/public-types.js';
export { SpiderGame } from './element.js';
export type { Card, Move, Pile, Position } from './engine/index.js';
export type * from './events.js';
export type { Solution, SolveOptions } from './solver/index.js';
