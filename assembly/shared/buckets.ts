/* Sorts the candidates of one layer of a beam by a small score, the lowest first. A candidate's first word is its link. */

const BUCKETS: i32 = 4096;
const HEADS: usize = memory.data(BUCKETS << 2);

/** The score of the first bucket. */
let floor: i32 = 0;
let lowest: i32 = BUCKETS;
let highest: i32 = -1;

/** Empties the buckets, for scores that lie around `middle`. Those far from it share the first bucket or the last. */
export function openBuckets(middle: i32): void {
  if (highest >= lowest) memory.fill(HEADS + (lowest << 2), 0, (highest - lowest + 1) << 2);
  floor = middle - (BUCKETS >> 1);
  lowest = BUCKETS;
  highest = -1;
}

export function file(candidate: usize, score: i32): void {
  const bucket = min(max(score - floor, 0), BUCKETS - 1);
  store<usize>(candidate, load<usize>(HEADS + (bucket << 2)));
  store<usize>(HEADS + (bucket << 2), candidate);
  lowest = min(lowest, bucket);
  highest = max(highest, bucket);
}

/** Takes out the best candidate; 0 if none is left. */
export function takeBest(): usize {
  for (; lowest <= highest; lowest++) {
    const candidate = load<usize>(HEADS + (lowest << 2));
    if (!candidate) continue;
    store<usize>(HEADS + (lowest << 2), load<usize>(candidate));
    return candidate;
  }
  return 0;
}
