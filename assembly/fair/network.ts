/*
 * Judges a position by what can be seen of it. A game describes the position as a context and some parts, such as its
 * cards, each a short list of features. A part's features and the context's are summed and rectified, the parts are
 * pooled, and a hidden layer gives the log-odds of a win. The weights are learnt by self-play: see learning.ts.
 */

/** Weights, sums and the pool are 16-bit whole numbers of this. */
export const UNIT: f32 = 1.0 / 64;
/** Keeps the hidden layer's weights as large as the others, since all are stored to the same precision. */
export const POOL_SCALE: f32 = 1.0 / 16;
export const HIDDEN_LANES: u32 = 32;
export const MOST_LANES: u32 = 64;
const MOST_ROWS: u32 = 512;

/** The weights have one row for each feature, one for each lane of the hidden layer, and the output's. */
export const WEIGHTS: usize = memory.data((MOST_ROWS * MOST_LANES) << 1, 16);
export let weightCount: u32 = 0;
export let lanes: u32 = 0;
export let firstHiddenRow: u32 = 0;
export let outputRow: u32 = 0;

/** Features as 16-bit numbers. PART_END follows the context, and each part. */
export const DESCRIPTION: usize = memory.data(4096, 16);
export const PART_END: u32 = 0xffff;
export let descriptionEnd: usize = DESCRIPTION;

/* The layers of the position that was judged last. HIDDEN holds floats. */
export const CONTEXT: usize = memory.data(MOST_LANES << 1, 16);
export const PART: usize = memory.data(MOST_LANES << 1, 16);
export const POOL: usize = memory.data(MOST_LANES << 1, 16);
export const HIDDEN: usize = memory.data(HIDDEN_LANES << 2, 16);
const ZEROS: usize = memory.data(MOST_LANES << 1, 16);

/** Sets the size of the game's network. `laneCount` is 32 or 64. */
export function shapeNetwork(features: u32, laneCount: u32): void {
  lanes = laneCount;
  firstHiddenRow = features;
  outputRow = features + HIDDEN_LANES;
  weightCount = (outputRow + 1) * lanes;
}

export function openDescription(): void {
  descriptionEnd = DESCRIPTION;
}

export function mention(feature: u32): void {
  store<u16>(descriptionEnd, feature);
  descriptionEnd += 2;
}

export function endPart(): void {
  mention(PART_END);
}

export function rowAt(row: u32): usize {
  return WEIGHTS + ((row * lanes) << 1);
}

export function laneOf(row: usize, lane: u32): f32 {
  return (load<i16>(row + (lane << 1)) as f32) * UNIT;
}

/** Sets `sum` to `base` and the rows of one part, and gives where the next part starts. 32 lanes at a time stay in registers. */
export function sumPart(part: usize, base: usize, sum: usize): usize {
  const rowBytes = lanes << 1;
  let at = part;
  for (let block: usize = 0; block < rowBytes; block += 64) {
    let a = v128.load(base + block);
    let b = v128.load(base + block, 16);
    let c = v128.load(base + block, 32);
    let d = v128.load(base + block, 48);
    at = part;
    for (let feature: u32; (feature = load<u16>(at)) != PART_END; at += 2) {
      const row = WEIGHTS + feature * rowBytes + block;
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
    }
    v128.store(sum + block, a);
    v128.store(sum + block, b, 16);
    v128.store(sum + block, c, 32);
    v128.store(sum + block, d, 48);
  }
  return at + 2;
}

function dotWithPool(row: usize): f32 {
  let sums = i32x4.splat(0);
  for (let at: usize = 0; at < lanes << 1; at += 16)
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load(row + at), v128.load(POOL + at)));
  const sum =
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3);
  return (sum as f32) * (UNIT * UNIT);
}

/** The log-odds of a win from the position that is described between two addresses. */
export function judge(start: usize, end: usize): f32 {
  memory.fill(POOL, 0, MOST_LANES << 1);
  for (let part = sumPart(start, ZEROS, CONTEXT); part < end;) {
    part = sumPart(part, CONTEXT, PART);
    for (let at: usize = 0; at < lanes << 1; at += 16)
      v128.store(POOL + at, i16x8.add_sat_s(v128.load(POOL + at), i16x8.max_s(v128.load(PART + at), i16x8.splat(0))));
  }
  let odds: f32 = 0;
  for (let lane: u32 = 0; lane < HIDDEN_LANES; lane++) {
    const level = max<f32>(laneOf(CONTEXT, lane) + dotWithPool(rowAt(firstHiddenRow + lane)) * POOL_SCALE, 0);
    store<f32>(HIDDEN + (lane << 2), level);
    odds += level * laneOf(rowAt(outputRow), lane);
  }
  return odds;
}

export function chanceOf(odds: f32): f32 {
  return 1 / (1 + Mathf.exp(-odds));
}
