import { type Solve, solverOf } from '../../../solver/driver.js';
import { ENGINE } from '../engine/engine.js';
import type { Move, Position } from '../engine/position.js';
import { ENCODING } from './encoding.js';

/** Searches for a win from any position, in slices that leave the page responsive. */
export const solve: Solve<Position, Move> = solverOf(ENGINE, ENCODING);
