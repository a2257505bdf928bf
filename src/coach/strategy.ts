import type { Move, Rules } from '../core/rules.js';
import type { Solution, SolveOptions } from '../solver/solution.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

/** What kind of random deal is wanted. */
export interface Order {
  readonly variant: number;
  /** `unchecked` is any deal at all, even a lost one. */
  readonly difficulty?: Difficulty | 'unchecked';
}

export interface Planned<Position = unknown> {
  readonly position: Position;
  readonly move: Move;
}

/** What the coach needs of a game. */
export interface Strategy<Position = unknown> extends Pick<Rules<Position>, 'step' | 'isWon'> {
  solve(position: Position, options?: SolveOptions): Promise<Solution>;
  /** Equal for positions that play alike, such as those that differ only in the order of their columns. */
  keyOf(position: Position): string;
  /** A move in one position, as it is made in another with the same key. */
  carry(move: Move, from: Position, to: Position): Move;
  /** Where searches are long, a review looks at no more positions than this, with so many nodes for each. */
  readonly reviewLimits?: { readonly points: number; readonly nodes: number };
  /**
   * Where searches are long: a win from a position that lies near a known line, without a search. `at` is the index of
   * the last position of that line that was asked about.
   */
  repair?(position: Position, line: readonly Planned<Position>[], at: number): Move[] | undefined;
  /** Draws deals until the solver has won one that fits the order. */
  findDeal(order: Order, draw: () => number, signal?: AbortSignal): Promise<number>;
}
