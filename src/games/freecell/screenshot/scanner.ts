/* Runs the network of assembly/screenshot down a part of a picture, and gives the cards that it sees there. */
import { fromBase64 } from '../../../core/base64.js';
import { DECK, RANKS, SUITS } from '../../../core/cards.js';
import type { Work } from '../../../solver/slices.js';
import { BINARY } from './binary.js';
import type { Box } from './layout.js';
import { gapsIn, peaksIn } from './peaks.js';
import type { Picture } from './picture.js';
import { WEIGHTS } from './weights.js';

/** A place that may hold a card. `x` is its left edge, and `y` the middle of its rank. */
export interface Sighting {
  readonly x: number;
  readonly y: number;
  /** The log-odds that there is a card. */
  readonly odds: number;
  /** For each card of the deck: the log of how much likelier it is here than a card at random. */
  readonly fits: readonly number[];
}

interface Exports {
  openPicture(width: number, height: number): number;
  unpackWeights(stored: number): void;
  beginStrip(left: number, top: number, scale: number, rows: number): void;
  step(): boolean;
  outputsAt(row: number): number;
}

/* In the network's pixels. tools/screenshot/train.py says what its outputs are. */
const STRIP_WIDTH = 104;
const CARD_WIDTH = 96;
const ROW_HEIGHT = 8;
const HALF_ROW = ROW_HEIGHT / 2;
const MOST_ROWS = 320;
const [FIRST_RANK, FIRST_SUIT, OUTPUTS] = [2, 2 + RANKS.length, 2 + RANKS.length + SUITS.length];
/** A gap in a column is as likely to be a card as not. */
const GAP_ODDS = 0;

/** Turns scores into the log of how much likelier each choice is than one at random. */
function likelihoods(scores: readonly number[]): number[] {
  const mean = scores.reduce((sum, score) => sum + Math.exp(score), 0) / scores.length;
  return scores.map((score) => score - Math.log(mean));
}

export class Scanner {
  readonly #exports: Exports;
  readonly #memory: WebAssembly.Memory;

  private constructor(exports: Exports, memory: WebAssembly.Memory) {
    this.#exports = exports;
    this.#memory = memory;
  }

  static async open({ data, width, height }: Picture): Promise<Scanner> {
    const memory = new WebAssembly.Memory({ initial: 1 });
    const { instance } = await WebAssembly.instantiate(fromBase64(BINARY), { env: { memory } });
    const exports = instance.exports as unknown as Exports;
    const stored = fromBase64(WEIGHTS);
    // The stored weights pass through the picture's place.
    const address = exports.openPicture(stored.length, 1);
    new Uint8Array(memory.buffer).set(stored, address);
    exports.unpackWeights(address);
    exports.openPicture(width, height);
    new Uint8Array(memory.buffer).set(data, address);
    return new Scanner(exports, memory);
  }

  /** The sightings in a box, from the top down. */
  *scan({ left, top, bottom }: Box, cardWidth: number): Work<Sighting[]> {
    const exports = this.#exports;
    const scale = cardWidth / CARD_WIDTH;
    const count = Math.min(2 * Math.ceil((bottom - top) / scale / ROW_HEIGHT / 2), MOST_ROWS);
    if (!(count > 0)) return [];
    exports.beginStrip(left - ((STRIP_WIDTH - CARD_WIDTH) / 2) * scale, top, scale, count * ROW_HEIGHT);
    while (exports.step()) yield;
    const rows = Array.from({ length: count }, (_, row) => [
      ...new Float32Array(this.#memory.buffer, exports.outputsAt(row), OUTPUTS),
    ]);
    const presence = rows.flatMap((outputs) => outputs.slice(0, FIRST_RANK));
    const sightingAt = (half: number, hasRank: boolean): Sighting => {
      const outputs = rows[half >> 1];
      const [ranks, suits] = [outputs.slice(FIRST_RANK, FIRST_SUIT), outputs.slice(FIRST_SUIT)].map(likelihoods);
      const fits = DECK.map((_, card) => (hasRank ? ranks[card >> 2] : 0) + suits[card & 3]);
      return { x: left, y: top + (half + 0.5) * HALF_ROW * scale, odds: hasRank ? presence[half] : GAP_ODDS, fits };
    };
    const peaks = peaksIn(presence);
    const gaps = gapsIn(presence, peaks, CARD_WIDTH / HALF_ROW);
    return [...peaks, ...gaps].sort((a, b) => a - b).map((half) => sightingAt(half, peaks.includes(half)));
  }
}
