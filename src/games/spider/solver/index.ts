import type { Solve } from '../../../solver/driver.js';
import type { Advice as AnyAdvice, Advise } from '../../../solver/fair-player.js';
import type { Solution as AnySolution } from '../../../solver/solution.js';
import type { Move, Position } from '../engine/position.js';
import { FAIR_PLAYER, SOLVER } from './players.js';

export type { SolveOptions } from '../../../solver/solution.js';
export type { AdviseOptions } from '../../../solver/fair-player.js';
export type Solution = AnySolution<Move>;
export type Advice = AnyAdvice<Move>;

/** Searches for a win from any position, in slices that leave the page responsive. It knows the face-down cards. */
export const solve: Solve<Position, Move> = SOLVER;

/** The next few moves, judged by the cards in sight alone. It too runs in slices. */
export const advise: Advise<Position, Move> = FAIR_PLAYER.advise;
