import type { Card } from '../core/cards.js';
import type { Engine, Step } from '../core/engine.js';
import type { Move, Position } from '../core/position.js';
import type { FairPlayer } from '../solver/fair-player.js';
import type { Solution, SolveOptions } from '../solver/solution.js';
import type { Remark } from './habits.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

/** What kind of random deal is wanted. */
export interface DealOrder {
  readonly variant: number;
  /** `unchecked` is any deal at all, even a lost one. */
  readonly difficulty?: Difficulty | 'unchecked';
}

/** The search that a random deal must pass. A fixed budget keeps it quick and repeatable. */
export const DEAL_CHECK = { goal: 'first', nodeLimit: 200_000 } as const;

/** A move of a known win, with the position that it is made in. */
export interface Planned<P extends Position = Position, M extends Move = Move> {
  readonly position: P;
  readonly move: M;
}

/** What a move is for: the key of a text that is the predicate of a sentence about it, and that text's facts. */
export interface Reason<Key extends string = string> {
  readonly key: Key;
  /** How many moves along the line it comes true. The move itself is 1. */
  readonly n: number;
  readonly column?: string;
  readonly card?: Card;
}

/** A move, with what it is for. */
export interface Tip {
  readonly move: Move;
  readonly reason?: Reason;
}

/** What the coach needs of a game. */
export interface Strategy<P extends Position = Position, M extends Move = Move, Key extends string = string> {
  readonly engine: Engine<P, M>;
  solve(position: P, options?: SolveOptions): Promise<Solution<M>>;
  /** Only in a game with face-down cards. */
  readonly fair?: FairPlayer<P, M>;
  /** Equal for positions of one variant that play alike, such as those that differ only in the order of their columns. */
  keyOf(position: P): string;
  /** Explains the first move of a line. Nothing if there is nothing to add to the move itself. */
  explain(position: P, line: readonly Step<P, M>[]): Reason<Key> | undefined;
  /** The bad habit that a step shows, and a better one does not. */
  blame(position: P, step: Step<P, M>, better: Step<P, M>): Remark | undefined;
  /** Only in a game that has puzzles. */
  puzzle?(
    number: number,
    options?: Pick<SolveOptions, 'signal'>,
  ): Promise<{ position: P; answers: M[]; level: Difficulty }>;
  /** Grades a deal that can be won. Only in a game that offers difficulties. */
  difficultyOf?(deal: number, variant: number, signal?: AbortSignal): Promise<Difficulty>;
  /** Where searches are long, a hint gives up after so many nodes. */
  readonly hintNodes?: number;
  /** Where searches are long, a review looks at no more positions than this, with so many nodes for each. */
  readonly reviewLimits?: { readonly points: number; readonly nodes: number };
  /**
   * Where searches are long: a win from a position that lies near a known line, without a search. `at` is the index of
   * the last position of that line that was asked about.
   */
  repair?(position: P, line: readonly Planned<P, M>[], at: number): M[] | undefined;
}
