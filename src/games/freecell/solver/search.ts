import { shuffle } from '../engine/deal.js';
import type { Move, Position } from '../engine/position.js';
import { isWon } from '../engine/rules.js';
import { BINARY } from './binary.js';
import { decodeLine, encodeDeal, encodePosition } from './encoding.js';
import { writeNetworks } from './network.js';
import { QUICK } from './weights/quick.js';
import { SHORT } from './weights/short.js';

export type Status = 'solved' | 'unsolvable' | 'unknown';

/** By the numbers of `Outcome` in assembly/shared/progress.ts; the first means "still running". */
const STATUSES = [undefined, 'solved', 'unsolvable', 'unknown'] as const;

const PAGE_BYTES = 65_536;
const STARTING_PAGES = 3;
const INPUT_BYTES = 64;
export const LEAST_MEMORY = STARTING_PAGES * PAGE_BYTES;
export const DEFAULT_MEMORY = 64_000_000;
export const MOST_MEMORY = 2 ** 31;

/** The exports of assembly/freecell/index.ts. */
interface Exports extends Record<'INPUT' | 'LINE' | 'WEIGHTS' | 'nodes', { readonly value: number }> {
  beginVerdict(nodeLimit: number, memoryLimit: number): void;
  beginShortening(width: number, moveLimit: number): void;
  run(steps: number): number;
  writeLine(): number;
}

let compiled: WebAssembly.Module | undefined;

function binary(): Uint8Array<ArrayBuffer> {
  const text = atob(BINARY);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/** One instance of the WebAssembly, with a memory of its own. It runs one search at a time. */
export class Search {
  readonly #exports: Exports;
  readonly #memory: WebAssembly.Memory;
  #input: Uint8Array = new Uint8Array();

  private constructor(
    instance: WebAssembly.Instance,
    memory: WebAssembly.Memory,
    readonly memoryLimit: number,
  ) {
    this.#exports = instance.exports as unknown as Exports;
    this.#memory = memory;
    writeNetworks(new Int16Array(memory.buffer, this.#exports.WEIGHTS.value), QUICK + SHORT);
  }

  /** Rejects where WebAssembly or its SIMD cannot run, and with a `RangeError` where there is no memory to be had. */
  static async open(memoryLimit: number = DEFAULT_MEMORY): Promise<Search> {
    compiled ??= await WebAssembly.compile(binary());
    const memory = new WebAssembly.Memory({ initial: STARTING_PAGES, maximum: Math.floor(memoryLimit / PAGE_BYTES) });
    return new Search(await WebAssembly.instantiate(compiled, { env: { memory } }), memory, memoryLimit);
  }

  get nodes(): number {
    return this.#exports.nodes.value;
  }

  get bytes(): number {
    return this.#memory.buffer.byteLength;
  }

  /** Starts on a position that is known to be a whole deck. */
  begin(position: Position, nodeLimit: number): void {
    encodePosition(position, this.#inputBytes());
    this.#beginVerdict(nodeLimit);
  }

  beginDeal(number: number, cells: number, nodeLimit: number): void {
    encodeDeal(shuffle(number), cells, this.#inputBytes());
    this.#beginVerdict(nodeLimit);
  }

  /** Goes on with the same position and budget, for a win in at most `moveLimit` moves. */
  beginShortening(width: number, moveLimit: number): void {
    this.#exports.beginShortening(width, moveLimit);
  }

  /** Expands about `steps` positions. Gives nothing while there is more to do. */
  run(steps: number): Status | undefined {
    return STATUSES[this.#exports.run(steps)];
  }

  /** The win just found, replayed through the engine from the position that the search began with. */
  line(start: Position): Move[] {
    const length = this.#exports.writeLine();
    const { moves, end } = decodeLine(start, new Uint16Array(this.#memory.buffer, this.#exports.LINE.value, length));
    if (!isWon(end)) throw new Error('The solver gave a line that does not win.');
    return moves;
  }

  #beginVerdict(nodeLimit: number): void {
    this.#exports.beginVerdict(nodeLimit, this.memoryLimit - (this.memoryLimit % PAGE_BYTES));
  }

  /** A view goes empty when memory grows. */
  #inputBytes(): Uint8Array {
    if (!this.#input.length) this.#input = new Uint8Array(this.#memory.buffer, this.#exports.INPUT.value, INPUT_BYTES);
    return this.#input;
  }
}
