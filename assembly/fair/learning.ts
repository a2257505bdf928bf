import { reserve } from '../shared/arena';
import { mix } from '../shared/mix';
import { beginLines, best, Effort, oddsOf, Seen, stepLines } from './lines';
import {
  addScaled,
  chanceOf,
  CONTEXT,
  DESCRIPTION,
  descriptionEnd,
  HIDDEN,
  judge,
  laneOf,
  LANES,
  OUTPUT_ROW,
  PART_END,
  POOL,
  POOL_ROW,
  POOL_SCALE,
  ROW_BYTES,
  rowAt,
  sumPart,
  WEIGHT_COUNT,
  WEIGHTS,
} from './network';

/*
 * Teaches the network by self-play; only the tuner's build has it. Each line's end is kept as a sample, whose target is
 * a blend of what the later ends were judged to be and how the game came out (TD(λ)). Adam learns from the recent ones.
 */

/** A position whose unseen cards can be drawn. */
export interface Playable extends Seen {
  /** Shows the cards that it waits for, at random. */
  show(random: u64): void;
  /** How far a lost game got, from 0 to 1. */
  progress(): f32;
}

class Sample {
  target!: f32;
  bytes!: u32;
}

const SAMPLE_BYTES: u32 = 2048;
const SAMPLES: u32 = 1 << 17;
const BATCH: u32 = 128;
/** How often a sample is learnt from, on average. */
const REUSE: u32 = 3;
const LAMBDA: f32 = 0.6;
const WIDEST_IN_PLAY: u32 = 256;
/** The weights that play are rounded as they will be shipped: to a signed byte of these. */
const UNIT: f32 = 1.0 / 64;

/** Past all that a beam can need. */
const EXACT: usize = 1 << 26;
const TABLE_BYTES: u32 = WEIGHT_COUNT << 2;
const GRADIENT: usize = EXACT + TABLE_BYTES;
const MOMENTUM: usize = GRADIENT + TABLE_BYTES;
const VARIANCE: usize = MOMENTUM + TABLE_BYTES;
const STORE: usize = VARIANCE + TABLE_BYTES;
/* The slopes of the loss by each layer's lanes. */
const BY_HIDDEN: usize = memory.data(ROW_BYTES, 16);
const BY_POOL: usize = memory.data(ROW_BYTES, 16);
const BY_PART: usize = memory.data(ROW_BYTES, 16);

let sampleCount: u32 = 0;
let owed: u32 = 0;
let updates: f32 = 0;
let seed: u64 = 0;

function random(): u64 {
  return mix(++seed * 0x9e3779b97f4a7c15);
}

function sampleAt(index: u32): Sample {
  return changetype<Sample>(STORE + (index % SAMPLES) * SAMPLE_BYTES);
}

function descriptionOf(sample: Sample): usize {
  return changetype<usize>(sample) + offsetof<Sample>();
}

function gradientAt(row: u32): usize {
  return GRADIENT + row * ROW_BYTES;
}

function addToFeatures(part: usize, slopes: usize): usize {
  for (let feature: u32; (feature = load<u16>(part)) != PART_END; part += 2) addScaled(gradientAt(feature), slopes, 1);
  return part + 2;
}

/** Adds the gradient of a sample's cross-entropy. */
function study(sample: Sample): void {
  const start = descriptionOf(sample);
  const end = start + sample.bytes;
  const error = chanceOf(judge(start, end)) - sample.target;
  for (let lane: u32 = 0; lane < LANES; lane++) {
    const level = max<f32>(laneOf(HIDDEN, lane), 0);
    store<f32>(gradientAt(OUTPUT_ROW) + (lane << 2), laneOf(gradientAt(OUTPUT_ROW), lane) + error * level);
    store<f32>(BY_HIDDEN + (lane << 2), level ? error * laneOf(rowAt(OUTPUT_ROW), lane) : 0);
  }
  for (let lane: u32 = 0; lane < LANES; lane++) {
    addScaled(gradientAt(POOL_ROW + lane), BY_HIDDEN, laneOf(POOL, lane) * POOL_SCALE);
    let slope: f32 = 0;
    for (let to: u32 = 0; to < LANES; to++) slope += laneOf(BY_HIDDEN, to) * laneOf(rowAt(POOL_ROW + lane), to);
    store<f32>(BY_POOL + (lane << 2), slope * POOL_SCALE);
  }
  // From here BY_HIDDEN gathers the context's slopes, since that goes into the hidden layer and into every part.
  for (let part = sumPart(start, CONTEXT, BY_PART); part < end; part = addToFeatures(part, BY_PART)) {
    sumPart(part, CONTEXT, BY_PART);
    for (let at: usize = 0; at < ROW_BYTES; at += 16)
      v128.store(BY_PART + at, v128.and(v128.load(BY_POOL + at), f32x4.gt(v128.load(BY_PART + at), f32x4.splat(0))));
    addScaled(BY_HIDDEN, BY_PART, 1);
  }
  addToFeatures(start, BY_HIDDEN);
}

function update(rate: f32): void {
  // The first steps are short, while the variances are still being measured.
  const step = rate * min<f32>(++updates / 1000, 1);
  for (let at: usize = 0; at < TABLE_BYTES; at += 4) {
    const slope = load<f32>(GRADIENT + at);
    const momentum: f32 = 0.9 * load<f32>(MOMENTUM + at) + 0.1 * slope + 1e-20;
    const variance: f32 = 0.999 * load<f32>(VARIANCE + at) + 0.001 * slope * slope + 1e-12;
    const exact = min<f32>(
      max<f32>(load<f32>(EXACT + at) - (step * momentum) / sqrt<f32>(variance), -127 * UNIT),
      127 * UNIT,
    );
    store<f32>(GRADIENT + at, 0);
    store<f32>(MOMENTUM + at, momentum);
    store<f32>(VARIANCE + at, variance);
    store<f32>(EXACT + at, exact);
    store<f32>(WEIGHTS + at, nearest<f32>(exact / UNIT) * UNIT);
  }
}

/** Starts from the weights that the host has written. */
export function beginLearning(firstSeed: u32): void {
  reserve(STORE + SAMPLES * SAMPLE_BYTES);
  memory.copy(EXACT, WEIGHTS, TABLE_BYTES);
  seed = (firstSeed as u64) << 32;
}

function keep<P extends Playable>(position: P): void {
  const sample = sampleAt(sampleCount++);
  sample.target = chanceOf(oddsOf<P>(position));
  sample.bytes = min<u32>((descriptionEnd - DESCRIPTION) as u32, SAMPLE_BYTES - offsetof<Sample>());
  memory.copy(descriptionOf(sample), DESCRIPTION, sample.bytes);
  store<u16>(descriptionOf(sample) + sample.bytes - 2, PART_END);
}

/** Plays a game out, and learns. A lost game is worth up to `consolation`, by how far it got. True if it is won. */
export function playAndLearn<P extends Playable>(
  start: usize,
  bytes: u32,
  effort: Effort,
  rate: f32,
  consolation: f32,
): bool {
  const position = changetype<P>(start);
  const first = sampleCount;
  while (!position.isWon()) {
    beginLines<P>(start, effort);
    while (stepLines<P>(WIDEST_IN_PLAY));
    if (!best) break;
    memory.copy(start, best, bytes);
    if (!position.isWon()) keep<P>(position);
    position.show(random());
  }
  let worth: f32 = position.isWon() ? 1 : consolation * position.progress();
  for (let index = sampleCount; index > first; index--) {
    const sample = sampleAt(index - 1);
    const judged = sample.target;
    sample.target = worth;
    worth = LAMBDA * worth + ((1 as f32) - LAMBDA) * judged;
  }
  for (owed += REUSE * (sampleCount - first); owed >= BATCH; owed -= BATCH) {
    for (let index: u32 = 0; index < BATCH; index++) study(sampleAt((random() % min(sampleCount, SAMPLES)) as u32));
    update(rate);
  }
  return position.isWon();
}
