import type { Move, Rules } from '../core/rules.js';
import type { Solution, SolveOptions } from '../solver/solution.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

/** What kind of random deal is wanted. */
export interface Order {
  readonly variant: number;
  readonly difficulty?: Difficulty;
}

/** What the coach needs of a game. */
export interface Strategy<Position = unknown> extends Pick<Rules<Position>, 'step' | 'isWon'> {
  solve(position: Position, options?: SolveOptions): Promise<Solution>;
  /** Equal for positions that play alike, such as those that differ only in the order of their columns. */
  keyOf(position: Position): string;
  /** A move in one position, as it is made in another with the same key. */
  carry(move: Move, from: Position, to: Position): Move;
  /** Draws deals until the solver has won one that fits the order. */
  findDeal(order: Order, draw: () => number, signal?: AbortSignal): Promise<number>;
}
