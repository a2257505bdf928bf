import { DEFAULT_MEMORY, LEAST_MEMORY, type Machine, MOST_MEMORY } from './machine.js';
import type { SolveOptions } from './solution.js';

/** An instance that grew past this is dropped, which is the only way to give WebAssembly memory back. */
const MOST_MEMORY_KEPT = 3_000_000;

/** Lends out instances of one game's WebAssembly, and keeps a small one between searches. */
export class Pool<Each extends Machine> {
  readonly #open: (memoryLimit: number) => Promise<Each>;
  #idle?: Each;

  constructor(open: (memoryLimit: number) => Promise<Each>) {
    this.#open = open;
  }

  /** Checks the options, and runs a search on an instance. Gives nothing if there is no memory to be had. */
  async lend<Result>(options: SolveOptions, search: (machine: Each) => Promise<Result>): Promise<Result | undefined> {
    const { goal = 'short', nodeLimit = Infinity, memoryLimit = DEFAULT_MEMORY } = options;
    if (goal !== 'short' && goal !== 'first') throw new RangeError('The goal must be "short" or "first".');
    if (!(nodeLimit >= 0 && memoryLimit >= 0)) throw new RangeError('A limit must be a number, zero or more.');
    const machine = memoryLimit < LEAST_MEMORY ? undefined : await this.#acquire(Math.min(memoryLimit, MOST_MEMORY));
    if (!machine) return undefined;
    try {
      return await search(machine);
    } finally {
      if (machine.bytes <= MOST_MEMORY_KEPT) this.#idle = machine;
    }
  }

  async #acquire(memoryLimit: number): Promise<Each | undefined> {
    const kept = this.#idle;
    this.#idle = undefined;
    try {
      return kept?.memoryLimit === memoryLimit ? kept : await this.#open(memoryLimit);
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }
}
