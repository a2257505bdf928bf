/*
 * Judges a position by what can be seen of it. A game describes the position as a context and some parts, such as its
 * cards, each a short list of features. A part's features and the context's are summed and rectified, the parts are
 * pooled, and one more layer gives the log-odds of a win. The weights are learnt by self-play: see learning.ts.
 */

export const LANES: u32 = 32;
export const ROW_BYTES: u32 = LANES << 2;
/** The rows of the weights: one for each feature, one for each lane of the pool, and the output's. */
export const MOST_FEATURES: u32 = 384;
export const POOL_ROW: u32 = MOST_FEATURES;
export const OUTPUT_ROW: u32 = POOL_ROW + LANES;
export const WEIGHT_COUNT: u32 = (OUTPUT_ROW + 1) * LANES;
/** Keeps the pool's weights as large as the others, since all are stored to the same precision. */
export const POOL_SCALE: f32 = 1.0 / 16;
/** The host writes them here, as floats. */
export const WEIGHTS: usize = memory.data(WEIGHT_COUNT << 2, 16);

/** Features as 16-bit numbers. PART_END follows the context, and each part. */
export const DESCRIPTION: usize = memory.data(4096, 16);
export const PART_END: u32 = 0xffff;
export let descriptionEnd: usize = DESCRIPTION;

/* The layers of the position that was judged last. */
export const CONTEXT: usize = memory.data(ROW_BYTES, 16);
export const POOL: usize = memory.data(ROW_BYTES, 16);
export const HIDDEN: usize = memory.data(ROW_BYTES, 16);
const ZEROS: usize = memory.data(ROW_BYTES, 16);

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
  return WEIGHTS + row * ROW_BYTES;
}

export function laneOf(row: usize, lane: u32): f32 {
  return load<f32>(row + (lane << 2));
}

export function addScaled(to: usize, row: usize, scale: f32): void {
  for (let at: usize = 0; at < ROW_BYTES; at += 16)
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(v128.load(row + at), f32x4.splat(scale))));
}

/** Sets `sum` to `base` and the rows of one part, and gives where the next part starts. The sum is kept in registers. */
export function sumPart(part: usize, base: usize, sum: usize): usize {
  let at = part;
  for (let half: usize = 0; half < ROW_BYTES; half += 64) {
    let a = v128.load(base + half);
    let b = v128.load(base + half, 16);
    let c = v128.load(base + half, 32);
    let d = v128.load(base + half, 48);
    at = part;
    for (let feature: u32; (feature = load<u16>(at)) != PART_END; at += 2) {
      const row = rowAt(feature) + half;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(sum + half, a);
    v128.store(sum + half, b, 16);
    v128.store(sum + half, c, 32);
    v128.store(sum + half, d, 48);
  }
  return at + 2;
}

/** The log-odds of a win from the position that is described between two addresses. */
export function judge(start: usize, end: usize): f32 {
  memory.fill(POOL, 0, ROW_BYTES);
  for (let part = sumPart(start, ZEROS, CONTEXT); part < end;) {
    part = sumPart(part, CONTEXT, HIDDEN);
    for (let at: usize = 0; at < ROW_BYTES; at += 16)
      v128.store(POOL + at, f32x4.add(v128.load(POOL + at), f32x4.pmax(v128.load(HIDDEN + at), f32x4.splat(0))));
  }
  memory.copy(HIDDEN, CONTEXT, ROW_BYTES);
  for (let lane: u32 = 0; lane < LANES; lane++)
    addScaled(HIDDEN, rowAt(POOL_ROW + lane), laneOf(POOL, lane) * POOL_SCALE);
  let odds: f32 = 0;
  for (let lane: u32 = 0; lane < LANES; lane++)
    odds += max<f32>(laneOf(HIDDEN, lane), 0) * laneOf(rowAt(OUTPUT_ROW), lane);
  return odds;
}

export function chanceOf(odds: f32): f32 {
  return 1 / (1 + Mathf.exp(-odds));
}
