import type { Status } from './solution.js';

/** By the numbers of `Outcome` in assembly/shared/progress.ts; the first means "still running". */
const STATUSES = [undefined, 'solved', 'unsolvable', 'unknown'] as const;

export const PAGE_BYTES = 65_536;
const STARTING_PAGES = 3;
export const LEAST_MEMORY = STARTING_PAGES * PAGE_BYTES;
export const DEFAULT_MEMORY = 64_000_000;
export const MOST_MEMORY = 2 ** 31;

/** What every game's WebAssembly exports. */
export interface CommonExports {
  readonly nodes: { readonly value: number };
  run(steps: number): number;
}

export interface Instance<Exports> {
  readonly exports: Exports;
  readonly memory: WebAssembly.Memory;
  readonly memoryLimit: number;
}

/** By their base64. */
const compiled = new Map<string, WebAssembly.Module>();

/** Rejects where WebAssembly or its SIMD cannot run, and with a `RangeError` where there is no memory to be had. */
export async function instantiate<Exports>(base64: string, memoryLimit: number): Promise<Instance<Exports>> {
  const module =
    compiled.get(base64) ?? (await WebAssembly.compile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))));
  compiled.set(base64, module);
  const memory = new WebAssembly.Memory({ initial: STARTING_PAGES, maximum: Math.floor(memoryLimit / PAGE_BYTES) });
  const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
  return { exports: exports as Exports, memory, memoryLimit };
}

/** One instance of a game's WebAssembly, with a memory of its own. It runs one search at a time. */
export class Machine<Exports extends CommonExports = CommonExports> {
  readonly memoryLimit: number;
  protected readonly exports: Exports;
  protected readonly memory: WebAssembly.Memory;

  constructor({ exports, memory, memoryLimit }: Instance<Exports>) {
    this.exports = exports;
    this.memory = memory;
    this.memoryLimit = memoryLimit;
  }

  get nodes(): number {
    return this.exports.nodes.value;
  }

  get bytes(): number {
    return this.memory.buffer.byteLength;
  }

  /** Expands about `steps` positions. Gives nothing while there is more to do. */
  run(steps: number): Status | undefined {
    return STATUSES[this.exports.run(steps)];
  }
}
