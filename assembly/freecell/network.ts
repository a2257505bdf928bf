import { RANKS } from './cards';

/*
 * The evaluator's weights: one row of 16 i16 lanes for each feature, then the output row. A position's score is the
 * sum of its features' rows, cut off below zero in every lane but the first, times the output row. Lower is better.
 * One last row holds the quick search's pace, which is tuned together with the weights.
 */
export const LANES: u32 = 16;
export const ROW_BYTES: u32 = LANES * 2;

/** A card, by how it lies (8 ways) and its rank. */
export const LIE_ROWS: u32 = 0;
/** A card, by its tie to the cards below (3 ways) and the lowest rank that it covers. */
export const COVER_ROWS: u32 = LIE_ROWS + 8 * RANKS;
/** Free cells (0 to 4) by empty columns (0 to 3). */
export const ROOM_ROWS: u32 = COVER_ROWS + 3 * RANKS;
/** The lowest rank that is not home. */
export const PROGRESS_ROWS: u32 = ROOM_ROWS + 5 * 4;
/** Each of the lowest cards still out, by how many runs lie on it. */
export const NEEDED_ROWS: u32 = PROGRESS_ROWS + RANKS;
const NEEDED_CARDS: u32 = 6;
export const DEPTHS: u32 = 7;
/** Counts of cards that have somewhere to go. */
export const CHANCE_ROWS: u32 = NEEDED_ROWS + NEEDED_CARDS * DEPTHS;
const CHANCE_KINDS: u32 = 4;
export const CHANCE_COUNTS: u32 = 5;
export const OUTPUT_ROW: u32 = CHANCE_ROWS + CHANCE_KINDS * CHANCE_COUNTS;
const PACE_ROW: u32 = OUTPUT_ROW + 1;

export const enum Pace {
  /** How much worse a position counts for each node made before it, which leads the search out of dead ends. */
  Ageing,
  /** How much better than its parent a child must be to be followed before its siblings are made. */
  Leap,
  /** How much worse the parent then counts. */
  Return,
  /** How many positions the first try may make. */
  Budget,
  /** How much noise later tries add to the weights. */
  Noise,
}
const PACE_UNIT: i32 = 16;

const NETWORK_BYTES: u32 = (PACE_ROW + 1) * ROW_BYTES;

/** Trained to win in few nodes. */
export const QUICK_NETWORK: u32 = 0;
/** Trained to win in few moves. */
export const SHORT_NETWORK: u32 = 1;

/** The host writes both networks here. */
export const WEIGHTS: usize = memory.data(2 * NETWORK_BYTES, 64);
const ACTIVE: usize = memory.data(NETWORK_BYTES, 64);
const NO_NETWORK: u32 = u32.MAX_VALUE;
let active: u32 = NO_NETWORK;

/** Copies the network to a fixed address, which spares every lookup an addition. */
export function useNetwork(network: u32): void {
  if (network != active) reloadNetwork(network);
}

export function reloadNetwork(network: u32): void {
  active = network;
  memory.copy(ACTIVE, WEIGHTS + network * NETWORK_BYTES, NETWORK_BYTES);
}

/** Adds noise to the linear lane's weights, fixed by `seed`, so that a new try prefers other moves. */
export function addNoise(seed: u32): void {
  const reach = pace(Pace.Noise) / PACE_UNIT;
  const source = WEIGHTS + QUICK_NETWORK * NETWORK_BYTES;
  for (let at: u32 = 0; at < OUTPUT_ROW * ROW_BYTES; at += ROW_BYTES) {
    seed = seed * 0x915f77f5 + 0x3c6ef35f;
    store<i16>(at, load<i16>(source + at) + ((((seed as i32) >> 16) * reach + 0x4000) >> 15), ACTIVE);
  }
  active = NO_NETWORK;
}

export function pace(setting: Pace): i32 {
  return load<i16>(setting << 1, ACTIVE + PACE_ROW * ROW_BYTES) * PACE_UNIT;
}

export function lowLanes(row: u32): v128 {
  return v128.load(row * ROW_BYTES, ACTIVE);
}

export function highLanes(row: u32): v128 {
  return v128.load(row * ROW_BYTES, ACTIVE + 16);
}
