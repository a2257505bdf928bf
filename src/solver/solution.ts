import type { Move } from '../core/position.js';

export interface SolveOptions {
  /** `short` (the default) looks for a win in few moves; `first` stops at any win, and is far quicker. */
  readonly goal?: 'short' | 'first';
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** How many positions the search may make. By default only memory limits it. */
  readonly nodeLimit?: number;
  /** Called between the slices of a long search, with how many positions it has made. */
  readonly onProgress?: (nodes: number) => void;
  /** In bytes; 64 MB by default. */
  readonly memoryLimit?: number;
}

/** `unsolvable` is a proof. `unknown` means that a budget ran out. */
export type Solution<Each extends Move = Move> =
  { status: 'solved'; moves: Each[] } | { status: 'unsolvable' } | { status: 'unknown' };

export type Status = Solution['status'];

/** The browser will not run WebAssembly, or will not give it memory. Any other error of a solver is a fault of ours. */
export class SolverUnavailable extends Error {
  override readonly name = 'SolverUnavailable';
}
