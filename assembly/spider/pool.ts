import { copy, fieldsOf, POSITION_BYTES } from './position';

/* The best positions that a deal has led to so far. A heap of their addresses has the worst of them on top. */

export const ENTRY_BYTES: u32 = POSITION_BYTES + 4;

export let poolStart: usize = 0;
export let poolSize: u32 = 0;
let room: u32 = 0;
let heap: usize = 0;

/** The positions lie one after another from `start`, in no order. */
export function openPool(start: usize, size: u32): void {
  poolStart = start;
  room = size;
  heap = start + size * POSITION_BYTES;
  poolSize = 0;
}

function entryAt(index: u32): usize {
  return load<usize>(heap + (index << 2));
}

function scoreAt(index: u32): i32 {
  return fieldsOf(entryAt(index)).score;
}

export function isPoolFull(): bool {
  return poolSize == room;
}

export function admits(score: i32): bool {
  return !isPoolFull() || score < scoreAt(0);
}

/** Adds a position that it admits. In a full pool that takes the place of the worst. */
export function admit(position: usize): void {
  const score = fieldsOf(position).score;
  const isFull = isPoolFull();
  const entry = isFull ? entryAt(0) : poolStart + poolSize * POSITION_BYTES;
  let hole = isFull ? 0 : poolSize++;
  for (; hole && scoreAt((hole - 1) >> 1) < score; hole = (hole - 1) >> 1)
    store<usize>(heap + (hole << 2), entryAt((hole - 1) >> 1));
  for (let child: u32 = 1; isFull && child < poolSize; hole = child, child = 2 * child + 1) {
    if (child + 1 < poolSize && scoreAt(child + 1) > scoreAt(child)) child++;
    if (scoreAt(child) <= score) break;
    store<usize>(heap + (hole << 2), entryAt(child));
  }
  store<usize>(heap + (hole << 2), entry);
  copy(position, entry);
}
