import { fromBase64 } from '../core/base64.js';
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
export type FairExports = Exports & Record<'WEIGHTS' | 'weightCount' | 'chance', { readonly value: number }>;

export function weightsIn({ exports, memory }: Search): Int16Array {
  const { WEIGHTS, weightCount } = exports as FairExports;
  return new Int16Array(memory.buffer, WEIGHTS.value, weightCount.value);
}

/** `network` is the weights as signed bytes, in base64. */
export function loadNetwork(search: Search, network: string): void {
  weightsIn(search).set(new Int8Array(fromBase64(network).buffer));
}
