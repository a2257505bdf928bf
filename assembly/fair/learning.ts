import { reserve } from '../shared/arena';
import { mix } from '../shared/mix';
import { beginLines, best, Effort, oddsOf, Seen, stepLines } from './lines';
import {
  chanceOf,
  CONTEXT,
  DESCRIPTION,
  descriptionEnd,
  firstHiddenRow,
  HIDDEN,
  HIDDEN_LANES,
  judge,
  laneOf,
  lanes,
  MOST_LANES,
  outputRow,
  PART,
  PART_END,
  POOL,
  POOL_SCALE,
  rowAt,
  sumPart,
  UNIT,
  weightCount,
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

const SAMPLE_BYTES: u32 = 3072;
const SAMPLES: u32 = 1 << 17;
const BATCH: u32 = 128;
/** How often a sample is learnt from, on average. */
const REUSE: u32 = 4;
const LAMBDA: f32 = 0.6;
const WIDEST_IN_PLAY: u32 = 256;
/** The weights that play are rounded as they will be shipped: to a signed byte. */
const LARGEST: f32 = 127 * UNIT;

/** Tables of floats, one for each weight. They lie past all that a beam can need. */
const EXACT: usize = 1 << 26;
const TABLE_BYTES: u32 = 1 << 18;
const GRADIENT: usize = EXACT + TABLE_BYTES;
const MOMENTUM: usize = GRADIENT + TABLE_BYTES;
const VARIANCE: usize = MOMENTUM + TABLE_BYTES;
const STORE: usize = VARIANCE + TABLE_BYTES;
/* The slopes of the loss by each layer's lanes. */
const BY_CONTEXT: usize = memory.data(MOST_LANES << 2, 16);
const BY_POOL: usize = memory.data(MOST_LANES << 2, 16);
const BY_PART: usize = memory.data(MOST_LANES << 2, 16);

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
  return GRADIENT + ((row * lanes) << 2);
}

function addToLane(floats: usize, lane: u32, amount: f32): void {
  store<f32>(floats + (lane << 2), load<f32>(floats + (lane << 2)) + amount);
}

function addSlopes(to: usize, slopes: usize): void {
  for (let at: usize = 0; at < lanes << 2; at += 16)
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(slopes + at)));
}

function addToFeatures(part: usize, slopes: usize): usize {
  for (let feature: u32; (feature = load<u16>(part)) != PART_END; part += 2) addSlopes(gradientAt(feature), slopes);
  return part + 2;
}

/** Adds the gradient of a sample's cross-entropy. */
function study(sample: Sample): void {
  const start = descriptionOf(sample);
  const end = start + sample.bytes;
  const error = chanceOf(judge(start, end)) - sample.target;
  memory.fill(BY_CONTEXT, 0, lanes << 2);
  memory.fill(BY_POOL, 0, lanes << 2);
  for (let lane: u32 = 0; lane < HIDDEN_LANES; lane++) {
    const level = load<f32>(HIDDEN + (lane << 2));
    if (!level) continue;
    const slope = error * laneOf(rowAt(outputRow), lane);
    const row = firstHiddenRow + lane;
    addToLane(gradientAt(outputRow), lane, error * level);
    addToLane(BY_CONTEXT, lane, slope);
    for (let from: u32 = 0; from < lanes; from++) {
      addToLane(gradientAt(row), from, slope * POOL_SCALE * laneOf(POOL, from));
      addToLane(BY_POOL, from, slope * POOL_SCALE * laneOf(rowAt(row), from));
    }
  }
  for (let part = sumPart(start, CONTEXT, PART); part < end; part = addToFeatures(part, BY_PART)) {
    sumPart(part, CONTEXT, PART);
    for (let lane: usize = 0; lane < lanes; lane += 4) {
      const isActive = i32x4.gt_s(v128.load16x4_s(PART + (lane << 1)), i32x4.splat(0));
      v128.store(BY_PART + (lane << 2), v128.and(v128.load(BY_POOL + (lane << 2)), isActive));
    }
    // The context goes into every part, as well as into the hidden layer.
    addSlopes(BY_CONTEXT, BY_PART);
  }
  addToFeatures(start, BY_CONTEXT);
}

function update(rate: f32): void {
  // The first steps are short, while the variances are still being measured.
  const step = rate * min<f32>(++updates / 1000, 1);
  for (let at: usize = 0; at < weightCount << 2; at += 4) {
    const slope = load<f32>(GRADIENT + at);
    const momentum: f32 = 0.9 * load<f32>(MOMENTUM + at) + 0.1 * slope + 1e-20;
    const variance: f32 = 0.999 * load<f32>(VARIANCE + at) + 0.001 * slope * slope + 1e-12;
    const exact = min<f32>(
      max<f32>(load<f32>(EXACT + at) - (step * momentum) / sqrt<f32>(variance), -LARGEST),
      LARGEST,
    );
    store<f32>(GRADIENT + at, 0);
    store<f32>(MOMENTUM + at, momentum);
    store<f32>(VARIANCE + at, variance);
    store<f32>(EXACT + at, exact);
    store<i16>(WEIGHTS + (at >> 1), nearest<f32>(exact / UNIT) as i16);
  }
}

/** Starts from the weights that the host has written. */
export function beginLearning(firstSeed: u32): void {
  reserve(STORE + SAMPLES * SAMPLE_BYTES);
  for (let index: u32 = 0; index < weightCount; index++) store<f32>(EXACT + (index << 2), laneOf(WEIGHTS, index));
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
