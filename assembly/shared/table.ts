import { ARENA } from './arena';

/* The positions seen so far: whole 64-bit hashes in an open-addressed table at the start of the arena. 0 is a free slot. */
export const SLOT_BYTES: u32 = 8;
/** Clearing is done in pieces, so that a large table does not hold up the page. */
const CLEARING_BYTES: u32 = 1 << 17;

let size: u32 = 0;
let cleared: u32 = 0;

/** Lays out a table of 2^bits slots, and gives the address after it. */
export function openTable(bits: u32): usize {
  size = SLOT_BYTES << bits;
  cleared = 0;
  return ARENA + size;
}

/** Clears the next piece. True once the whole table is clear. */
export function clearTable(): bool {
  const piece = min(size - cleared, CLEARING_BYTES);
  memory.fill(ARENA + cleared, 0, piece);
  cleared += piece;
  return cleared == size;
}

/** Adds a position's hash. False if it was there already. */
export function remember(hash: u64): bool {
  const mask = size - SLOT_BYTES;
  let at = (hash as u32) & mask;
  for (let held: u64; (held = load<u64>(ARENA + at)) != 0; at = (at + SLOT_BYTES) & mask) {
    if (held == hash) return false;
  }
  store<u64>(ARENA + at, hash);
  return true;
}
