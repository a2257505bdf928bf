/* The moves that led to each position that a beam has kept: 4 bytes for the step before, and 2 for the move. */

export const STEP_BYTES: u32 = 6;

/** The host reads the moves of a win here. */
export const LINE: usize = memory.data(1 << 13);
const LONGEST_LINE: u32 = 1 << 12;

let first: usize = 0;
let room: u32 = 0;
/** Step 0 is the start. */
let count: u32 = 1;

export function openTrail(from: usize, steps: u32): void {
  first = from;
  room = steps;
  count = 1;
}

/** It leaves room for the longest series that is written without looking: nine moves that fill columns, and a deal. */
export function isTrailFull(): bool {
  return count + 16 >= room;
}

export function extend(step: u32, move: u32): u32 {
  store<u32>(first + count * STEP_BYTES, step);
  store<u16>(first + count * STEP_BYTES, move, 4);
  return count++;
}

/** Writes the way to a step to LINE, the last move first, and gives its length. */
export function writeWayTo(step: u32): u32 {
  let length: u32 = 0;
  for (; step && length < LONGEST_LINE; step = load<u32>(first + step * STEP_BYTES)) {
    store<u16>(LINE + (length++ << 1), load<u16>(first + step * STEP_BYTES, 4));
  }
  return length;
}
