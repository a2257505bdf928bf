import { nextOf, NO_NODE, setNext } from './tree';

/* Nodes by score: one last-in, first-out list for each narrow band of scores. */
const BUCKETS: i32 = 2048;
const BAND_BITS: i32 = 5;
const HEADS: usize = memory.data(BUCKETS * 4, 64);

let origin: i32 = 0;
let first: i32 = BUCKETS;
let last: i32 = -1;

/** Empties the queue. Scores are told apart best somewhat below `score`, where a search spends its time. */
export function openQueue(score: i32): void {
  if (first <= last) memory.fill(HEADS + (first << 2), 0, (last - first + 1) << 2);
  origin = (score >> BAND_BITS) - (BUCKETS * 3) / 4;
  first = BUCKETS;
  last = -1;
}

export function enqueue(node: usize, score: i32): void {
  const bucket = max(0, min((score >> BAND_BITS) - origin, BUCKETS - 1));
  setNext(node, load<u32>(bucket << 2, HEADS));
  store<u32>(bucket << 2, node, HEADS);
  first = min(first, bucket);
  last = max(last, bucket);
}

/** About the score of the node last taken out. */
export function lastScore(): i32 {
  return (first + origin) << BAND_BITS;
}

/** Takes out the best node; NO_NODE if there is none. */
export function dequeue(): usize {
  for (let bucket = first; bucket <= last; bucket++) {
    const node: usize = load<u32>(bucket << 2, HEADS);
    if (node == NO_NODE) continue;
    store<u32>(bucket << 2, nextOf(node), HEADS);
    first = bucket;
    return node;
  }
  return NO_NODE;
}
