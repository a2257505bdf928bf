import { fromBase64 } from '../core/base64.js';
import { SolverUnavailable, type Status } from './solution.js';

/** By the numbers of `Outcome` in assembly/shared/progress.ts; the first means "still running". */
const STATUSES = [undefined, 'solved', 'unsolvable', 'unknown'] as const;
const PAGE_BYTES = 65_536;
const STARTING_PAGES = 3;

export const LEAST_MEMORY = STARTING_PAGES * PAGE_BYTES;
export const DEFAULT_MEMORY = 64_000_000;
export const MOST_MEMORY = 2 ** 31;

/** What every game's WebAssembly exports. */
export interface Exports extends Record<'INPUT' | 'LINE' | 'nodes', { readonly value: number }> {
  begin(isShort: boolean, nodeLimit: number, memoryLimit: number): void;
  run(steps: number): number;
  /** Writes the win just found to LINE, and gives its length. */
  writeLine(): number;
}

/** A game's WebAssembly, and what it needs before its first search. */
export interface Program {
  /** In base64. */
  readonly binary: string;
  prepare?(search: Search): void;
}

const compiled = new WeakMap<Program, WebAssembly.Module>();

/** One instance of a game's WebAssembly, with a memory of its own. It runs one search at a time. */
export class Search {
  #bytes = new Uint8Array();

  private constructor(
    readonly exports: Exports,
    readonly memory: WebAssembly.Memory,
    readonly memoryLimit: number,
  ) {}

  /** Rejects with `SolverUnavailable`. Its `cause` is a `RangeError` if only memory was refused. */
  static async open(program: Program, memoryLimit: number = DEFAULT_MEMORY): Promise<Search> {
    const search = await Search.#instantiate(program, memoryLimit).catch((cause: unknown) => {
      throw new SolverUnavailable('WebAssembly cannot run here.', { cause });
    });
    program.prepare?.(search);
    return search;
  }

  static async #instantiate(program: Program, memoryLimit: number): Promise<Search> {
    const module = compiled.get(program) ?? (await WebAssembly.compile(fromBase64(program.binary)));
    compiled.set(program, module);
    const memory = new WebAssembly.Memory({ initial: STARTING_PAGES, maximum: Math.floor(memoryLimit / PAGE_BYTES) });
    const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
    return new Search(exports as unknown as Exports, memory, memoryLimit);
  }

  get nodes(): number {
    return this.exports.nodes.value;
  }

  begin(input: ArrayLike<number>, isShort: boolean, nodeLimit: number): void {
    // A view goes empty when the memory grows.
    if (!this.#bytes.length) this.#bytes = new Uint8Array(this.memory.buffer, this.exports.INPUT.value);
    this.#bytes.set(input);
    this.exports.begin(isShort, nodeLimit, this.memoryLimit - (this.memoryLimit % PAGE_BYTES));
  }

  /** Expands about `steps` positions. Gives nothing while there is more to do. */
  run(steps: number): Status | undefined {
    return STATUSES[this.exports.run(steps)];
  }

  /** The win just found, in the search's own codes. */
  line(): Uint16Array {
    const length = this.exports.writeLine();
    return new Uint16Array(this.memory.buffer, this.exports.LINE.value, length);
  }
}
