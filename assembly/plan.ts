import { ARENA } from './arena';
import { openBeam, stepBeam } from './beam';
import { openBestFirst, stepBestFirst } from './best-first';
import { bendNetwork, Pace, pace, QUICK_NETWORK, useNetwork } from './network';
import { nodes, Outcome, resetNodes } from './progress';
import { clearTable, SLOT_BYTES } from './table';
import { NODE_BYTES } from './tree';

/*
 * The order of attack. For a verdict: quick searches over compound moves, each shaken differently, a beam over the same
 * moves, and then complete searches in ever larger tables. Each starts afresh, so no table ever has to be rebuilt.
 * For a short line: a beam over every legal move.
 */
const enum Stage {
  Quick,
  Broad,
  Complete,
  Short,
}

const QUICK_TRIES: u32 = 64;
const QUICK_TABLE_BITS: u32 = 10;
/** The quick search's table doubles after this many tries. */
const TRIES_PER_SIZE: u32 = 24;
const SHAKE_SCALE: u32 = 4;
const BROAD_WIDTH: u32 = 128;
const FIRST_COMPLETE_TABLE_BITS: u32 = 16;
const COMPLETE_TABLE_STEP: u32 = 2;

let stage = Stage.Quick;
let tries: u32 = 0;
let tableBits: u32 = 0;
let isClear: bool = false;
let outcome = Outcome.Stopped;
let nodeLimit: f64 = 0;
let memoryLimit: u32 = 0;

function threeQuarters(bits: u32): u32 {
  return 3 << (bits - 2);
}

/** How many positions a table of this size can take within the memory limit. */
function capacityOf(bits: u32): u32 {
  const room = (memoryLimit as i64) - (ARENA as i64) - ((SLOT_BYTES as i64) << bits);
  return max(0, min(room / NODE_BYTES, threeQuarters(bits))) as u32;
}

function openQuick(): Outcome {
  stage = Stage.Quick;
  isClear = false;
  if (tries) bendNetwork(tries);
  else useNetwork(QUICK_NETWORK);
  const doublings = tries / TRIES_PER_SIZE;
  tableBits = QUICK_TABLE_BITS + doublings;
  const capacity = min(threeQuarters(QUICK_TABLE_BITS), pace(Pace.Patience)) << doublings;
  return openBestFirst(false, tableBits, capacity, tries ? pace(Pace.Shake) * SHAKE_SCALE : 0, tries);
}

function openBroad(): Outcome {
  stage = Stage.Broad;
  isClear = false;
  return openBeam(true, BROAD_WIDTH, u32.MAX_VALUE);
}

/** Opens a complete search with the largest table up to `bits` that holds more than the last one did. */
function openComplete(bits: u32): Outcome {
  const before = stage == Stage.Complete ? capacityOf(tableBits) : 0;
  while (bits > QUICK_TABLE_BITS && capacityOf(bits - 1) >= capacityOf(bits)) bits--;
  if (capacityOf(bits) <= before) return Outcome.Stopped;
  stage = Stage.Complete;
  useNetwork(QUICK_NETWORK);
  isClear = false;
  tableBits = bits;
  return openBestFirst(true, bits, capacityOf(bits), 0, 0);
}

/** Decides what follows a stage that ended without a win. */
function afterStage(ended: Outcome): Outcome {
  if (stage == Stage.Short) return Outcome.Stopped;
  if (stage == Stage.Complete)
    return ended == Outcome.Exhausted ? ended : openComplete(tableBits + COMPLETE_TABLE_STEP);
  // Once the compound moves have run dry, shaking their order cannot help.
  if (stage == Stage.Broad || ended == Outcome.Exhausted) return openComplete(FIRST_COMPLETE_TABLE_BITS);
  return ++tries < QUICK_TRIES ? openQuick() : openBroad();
}

/** Starts the search for any win, or for the proof that there is none. */
export function beginVerdict(mostNodes: f64, mostBytes: u32): void {
  resetNodes();
  nodeLimit = mostNodes;
  memoryLimit = mostBytes;
  tries = 0;
  outcome = openQuick();
}

/** Goes on, within the same budget, to look for a win of at most `moveLimit` moves. */
export function beginShortening(width: u32, moveLimit: u32): void {
  stage = Stage.Short;
  isClear = false;
  outcome = openBeam(false, width, moveLimit);
}

/** Clearing a piece of a table takes about as long as this many steps. */
const STEPS_PER_CLEARING: i32 = 100;

/** Works for about `steps` expansions. Where it pauses has no effect on the result. */
export function run(steps: i32): Outcome {
  for (; outcome == Outcome.Running && steps > 0; steps--) {
    if (nodes >= nodeLimit) outcome = Outcome.Stopped;
    else if (!isClear) {
      isClear = clearTable();
      steps -= STEPS_PER_CLEARING;
    } else {
      outcome = stage == Stage.Short || stage == Stage.Broad ? stepBeam() : stepBestFirst();
      if (outcome > Outcome.Solved) outcome = afterStage(outcome);
    }
  }
  return outcome;
}
