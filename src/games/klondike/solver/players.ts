import { type Solve, solverOf } from '../../../solver/driver.js';
import { type FairPlayer, fairPlayerOf } from '../../../solver/fair-player.js';
import { ENGINE } from '../engine/engine.js';
import type { Move, Position } from '../engine/position.js';
import { ENCODING } from './encoding.js';
import { FAIR } from './fair.js';

export const SOLVER: Solve<Position, Move> = solverOf(ENGINE, ENCODING);
export const FAIR_PLAYER: FairPlayer<Position, Move> = fairPlayerOf(ENGINE, FAIR, SOLVER);
