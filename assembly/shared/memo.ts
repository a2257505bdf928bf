/* A transposition table. Each entry is 63 bits of a position's hash, and a last bit that is set for a win. 0 is a free slot. */

export const enum Known {
  Lost,
  Won,
  Not,
}

/** Clearing is done in pieces, so that a large table does not hold up the page. */
const CLEARING_BYTES: u32 = 1 << 14;

let first: usize = 0;
let end: usize = 0;
let cleared: usize = 0;
let room: i32 = 0;

/** Lays out the table between two addresses. */
export function openMemo(from: usize, to: usize): void {
  cleared = first = from;
  end = to & ~7;
  room = (((end - first) >> 6) * 7) as i32;
}

/** Clears the next piece. False if there was none left. */
export function clearMemo(): bool {
  const piece = min<usize>(end - cleared, CLEARING_BYTES);
  memory.fill(cleared, 0, piece);
  cleared += piece;
  return piece > 0;
}

/** The last eighth of the slots is left for the entries of one more step. */
export function isMemoFull(): bool {
  return room <= 0;
}

function slotFor(hash: u64): usize {
  let at = first + (((((hash >> 32) * ((end - first) >> 3)) >> 32) as usize) << 3);
  for (let held: u64; (held = load<u64>(at)) != 0 && (held & ~1) != hash;) at = at + 8 == end ? first : at + 8;
  return at;
}

export function recall(hash: u64): Known {
  const held = load<u64>(slotFor(hash));
  return held ? ((held & 1) as Known) : Known.Not;
}

export function note(hash: u64, known: Known): void {
  const slot = slotFor(hash);
  if (!load<u64>(slot)) room--;
  store<u64>(slot, hash | known);
}
