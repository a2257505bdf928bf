import type { Solution as AnySolution } from '../../../solver/solution.js';
import type { Move } from '../engine/position.js';

export type { SolveOptions } from '../../../solver/solution.js';
export { puzzle, type Puzzle } from './puzzle.js';
export { solve } from './solve.js';
export type Solution = AnySolution<Move>;
