import { type CommonExports, DEFAULT_MEMORY, instantiate, Machine, PAGE_BYTES } from '../../../solver/machine.js';
import { orderOf } from '../engine/deal.js';
import type { Move, Position } from '../engine/position.js';
import { isWon } from '../engine/rules.js';
import { BINARY } from './binary.js';
import { decodeLine, encodeDeal, encodePosition } from './encoding.js';
import { writeNetworks } from './network.js';
import { QUICK } from './weights/quick.js';
import { SHORT } from './weights/short.js';

const INPUT_BYTES = 64;

/** The exports of assembly/freecell/index.ts. */
interface Exports extends CommonExports, Record<'INPUT' | 'LINE' | 'WEIGHTS', { readonly value: number }> {
  beginVerdict(nodeLimit: number, memoryLimit: number): void;
  beginShortening(width: number, moveLimit: number): void;
  writeLine(): number;
}

/** FreeCell's search: positions in, and lines out. */
export class Search extends Machine<Exports> {
  #input: Uint8Array = new Uint8Array();

  static async open(memoryLimit: number = DEFAULT_MEMORY): Promise<Search> {
    const search = new Search(await instantiate<Exports>(BINARY, memoryLimit));
    writeNetworks(new Int16Array(search.memory.buffer, search.exports.WEIGHTS.value), QUICK + SHORT);
    return search;
  }

  /** Starts on a position that is known to be a whole deck. */
  begin(position: Position, nodeLimit: number): void {
    encodePosition(position, this.#inputBytes());
    this.#beginVerdict(nodeLimit);
  }

  beginDeal(number: number, cells: number, nodeLimit: number): void {
    encodeDeal(orderOf(number), cells, this.#inputBytes());
    this.#beginVerdict(nodeLimit);
  }

  /** Goes on with the same position and budget, for a win in at most `moveLimit` moves. */
  beginShortening(width: number, moveLimit: number): void {
    this.exports.beginShortening(width, moveLimit);
  }

  /** The win just found, replayed through the engine from the position that the search began with. */
  line(start: Position): Move[] {
    const length = this.exports.writeLine();
    const { moves, end } = decodeLine(start, new Uint16Array(this.memory.buffer, this.exports.LINE.value, length));
    if (!isWon(end)) throw new Error('The solver gave a line that does not win.');
    return moves;
  }

  #beginVerdict(nodeLimit: number): void {
    this.exports.beginVerdict(nodeLimit, this.memoryLimit - (this.memoryLimit % PAGE_BYTES));
  }

  /** A view goes empty when memory grows. */
  #inputBytes(): Uint8Array {
    if (!this.#input.length) this.#input = new Uint8Array(this.memory.buffer, this.exports.INPUT.value, INPUT_BYTES);
    return this.#input;
  }
}
