import { type Solve, solverOf } from '../../../solver/driver.js';
import type { Solution as AnySolution } from '../../../solver/solution.js';
import { ENGINE } from '../engine/engine.js';
import type { Move, Position } from '../engine/position.js';
import { ENCODING } from './encoding.js';

export type { SolveOptions } from '../../../solver/solution.js';
export type Solution = AnySolution<Move>;

/** Searches for a win from any position, in slices that leave the page responsive. It knows the face-down cards. */
export const solve: Solve<Position, Move> = solverOf(ENGINE, ENCODING);
