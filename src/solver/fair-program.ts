import type { History } from '../core/history.js';
import type { Move, Position } from '../core/position.js';
import type { Exports, Program, Search } from './search.js';
import type { Sight } from './sight.js';

/** How hard the fair player looks: `Effort` in assembly/fair/lines.ts. */
export type Effort = readonly [width: number, ends: number, patience: number];

export const bytesOf = (effort: Effort): number[] => [...new Uint8Array(Uint16Array.from(effort).buffer)];

/** How a game's sights go into its fair player's WebAssembly, and its lines come out. */
export interface FairProgram<P extends Position = Position, M extends Move = Move> extends Program {
  /** Only the tuner gives an `effort`. */
  encode(sight: Sight<P>, effort?: Effort): readonly number[];
  /** Plays the line on from the sight's position, so that a move that breaks a rule throws. */
  decode(line: Uint16Array, history: History<P, M>): void;
}

/** `chance` is that of a win, as the last search judged it. */
export type FairExports = Exports & Record<'WEIGHTS' | 'WEIGHT_COUNT' | 'chance', { readonly value: number }>;

/** A network is stored as signed bytes of this, in base64. */
export const WEIGHT_UNIT = 1 / 64;

export function weightsIn({ exports, memory }: Search): Float32Array {
  const { WEIGHTS, WEIGHT_COUNT } = exports as FairExports;
  return new Float32Array(memory.buffer, WEIGHTS.value, WEIGHT_COUNT.value);
}

export function loadNetwork(search: Search, network: string): void {
  const bytes = Int8Array.from(atob(network), (byte) => byte.charCodeAt(0));
  weightsIn(search).set(Float32Array.from(bytes, (weight) => weight * WEIGHT_UNIT));
}
