import { bytesOf, type Effort, type FairProgram, loadNetwork } from '../../../solver/fair-program.js';
import type { Move, Position } from '../engine/position.js';
import { FAIR_BINARY } from './binary.js';
import { decode, encodePosition } from './encoding.js';
import { NETWORK } from './network.js';

const EFFORT: Effort = [96, 48, 4];

export const FAIR: FairProgram<Position, Move> = {
  binary: FAIR_BINARY,
  prepare: (search) => loadNetwork(search, NETWORK),
  encode: ({ position }, effort = EFFORT) => [...encodePosition(position, false), ...bytesOf(effort)],
  decode,
};
