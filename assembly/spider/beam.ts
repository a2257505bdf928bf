import { reserve } from '../shared/arena';
import { openBuckets, takeBest } from '../shared/buckets';
import { Candidate, CANDIDATE_BYTES, nextCandidate, openCandidates } from '../shared/candidates';
import { Outcome } from '../shared/progress';
import { clearTable, openTable, remember } from '../shared/table';
import { Weight, weightOf } from './evaluate';
import { MOST_MOVES, proposeMoves } from './moves';
import { bestFiller, DEAL, gapIn, play } from './play';
import { admit, admits, ENTRY_BYTES, isPoolFull, openPool, poolSize, poolStart } from './pool';
import { COLUMNS, copy, fieldsOf, hashOf, POSITION_BYTES, START } from './position';
import { extend, isTrailFull, openTrail, STEP_BYTES } from './trail';

/*
 * A beam search with a stage for each count of rows left to deal, so that positions before and after a deal never
 * compete. Each position of a stage also fills its empty columns and deals. The best results start the next stage.
 *
 * A `complete` beam tries every move, and stops as soon as it would have to drop a position. If it runs dry, the game
 * is lost.
 */

const enum Phase {
  Clearing,
  Expanding,
  Selecting,
}

/* Memory, for each position of the width. */
const SLOT_BITS: u32 = 7;
const CANDIDATES: u32 = 24;
const STEPS: u32 = 400;
/** A stage ends after so many layers that bring nothing better. */
const MOST_IDLE_LAYERS = 7;
const MOST_IDLE_LAYERS_AT_LAST = 20;

const DEALT: usize = memory.data(POSITION_BYTES, 8);
const FILLERS: usize = memory.data(COLUMNS << 1);

let width: u32 = 0;
let isComplete = false;
let phase = Phase.Clearing;
let tableBits: u32 = 0;
let tableRoom: i32 = 0;
/** The layer that is being expanded, and the next. */
let layer: usize = 0;
let layerSize: u32 = 0;
let expanded: u32 = 0;
let next: usize = 0;
let nextSize: u32 = 0;
let candidates: usize = 0;
let candidatesEnd: usize = 0;
let bestScore: i32 = 0;
let layers: i32 = 0;
let idleLayers: i32 = 0;
/** The step of the trail that wins. */
export let lastStep: u32 = 0;

function isNew(position: usize): bool {
  const isAdded = remember(hashOf(position));
  tableRoom -= i32(isAdded);
  return isAdded;
}

/** Notes whether the stage is still getting somewhere, whatever its moves have cost. */
function rate(position: usize): void {
  const score = fieldsOf(position).score - layers * weightOf(Weight.Move);
  if (score < bestScore) idleLayers = 0;
  bestScore = min(bestScore, score);
}

function openLayer(size: u32): void {
  layerSize = size;
  expanded = nextSize = 0;
  openCandidates(candidates);
  openBuckets(fieldsOf(layer).score);
  phase = Phase.Expanding;
}

/** The pool's positions become the first layer. */
function nextStage(): Outcome {
  if (!poolSize) return isComplete ? Outcome.Exhausted : Outcome.Stopped;
  memory.copy(layer, poolStart, poolSize * POSITION_BYTES);
  openLayer(poolSize);
  openPool(poolStart, width);
  openTable(tableBits);
  tableRoom = (3 << tableBits) >> 2;
  bestScore = i32.MAX_VALUE;
  layers = idleLayers = 0;
  phase = Phase.Clearing;
  return Outcome.Running;
}

/** Fills the empty columns, deals, and offers the result to the pool. False if a complete beam has no room for it. */
function tryDeal(position: usize): bool {
  if (!fieldsOf(position).rows || (isComplete && gapIn(position) < COLUMNS)) return true;
  copy(position, DEALT);
  let filled: u32 = 0;
  for (let gap = gapIn(DEALT); gap < COLUMNS; gap = gapIn(DEALT), filled++) {
    const move = bestFiller(DEALT, gap);
    if (!move || filled == COLUMNS) return true;
    store<u16>(FILLERS + (filled << 1), move);
    play(DEALT, move);
  }
  play(DEALT, DEAL);
  if (isComplete && isPoolFull()) return false;
  const fields = fieldsOf(DEALT);
  if (!admits(fields.score) || !isNew(DEALT)) return true;
  for (let index: u32 = 0; index < filled; index++)
    fields.step = extend(fields.step, load<u16>(FILLERS + (index << 1)));
  fields.step = extend(fields.step, DEAL);
  rate(DEALT);
  admit(DEALT);
  return true;
}

function hasWon(position: usize): bool {
  lastStep = fieldsOf(position).step;
  return !fieldsOf(position).cards && !fieldsOf(position).rows;
}

function expand(): Outcome {
  const position = layer + expanded * POSITION_BYTES;
  if (hasWon(position)) return Outcome.Solved;
  if (!tryDeal(position)) return Outcome.Stopped;
  if (nextCandidate < candidatesEnd) proposeMoves(position, isComplete);
  else if (isComplete) return Outcome.Stopped;
  if (++expanded == layerSize) phase = Phase.Selecting;
  return Outcome.Running;
}

function endLayer(): Outcome {
  const mostIdle = fieldsOf(layer).rows ? MOST_IDLE_LAYERS : MOST_IDLE_LAYERS_AT_LAST;
  if (!nextSize || (!isComplete && ++idleLayers > mostIdle)) return nextStage();
  layers++;
  const done = layer;
  layer = next;
  next = done;
  openLayer(nextSize);
  return Outcome.Running;
}

/** Makes the best candidate that is left. */
function select(): Outcome {
  const best = takeBest();
  if (!best || nextSize == width) return best && isComplete ? Outcome.Stopped : endLayer();
  const candidate = changetype<Candidate>(best);
  const position = next + nextSize * POSITION_BYTES;
  copy(candidate.parent, position);
  play(position, candidate.move);
  if (!isNew(position)) return Outcome.Running;
  const fields = fieldsOf(position);
  fields.step = extend(fields.step, candidate.move);
  if (!fields.rows) rate(position);
  nextSize++;
  return hasWon(position) ? Outcome.Solved : Outcome.Running;
}

/** The width is a power of two. False if there is not the memory. */
export function beginBeam(beamWidth: u32, complete: bool): bool {
  width = beamWidth;
  isComplete = complete;
  tableBits = ctz(width) + SLOT_BITS;
  layer = openTable(tableBits);
  next = layer + width * POSITION_BYTES;
  openPool(next + width * POSITION_BYTES, width);
  candidates = poolStart + width * ENTRY_BYTES;
  candidatesEnd = candidates + width * CANDIDATES * CANDIDATE_BYTES;
  const trail = candidatesEnd + MOST_MOVES * CANDIDATE_BYTES;
  openTrail(trail, width * STEPS);
  if (!reserve(trail + width * STEPS * STEP_BYTES)) return false;
  admit(START);
  nextStage();
  return true;
}

export function stepBeam(): Outcome {
  if (isTrailFull()) return Outcome.Stopped;
  if (tableRoom <= 0) return isComplete ? Outcome.Stopped : nextStage();
  if (phase == Phase.Expanding) return expand();
  if (phase == Phase.Selecting) return select();
  if (clearTable()) phase = Phase.Expanding;
  return Outcome.Running;
}
