import { reserve } from '../shared/arena';
import { nodes, Outcome, resetNodes } from '../shared/progress';
import { beamEnd, beamWidth, beginBeam, stepBeam } from './beam';
import { memberCount } from './family';
import { MOST_CHOICES } from './line';
import { clearMemo, openMemo } from '../shared/memo';
import { readStart } from './position';
import { beginVerdict, CHOICES_END, stepVerdict } from './verdict';

export { nodes } from '../shared/progress';
export { LINE, writeLine } from './line';
export { INPUT } from './position';

/* The order of the searches. Each time that the memo fills, the verdict starts again with a larger one. */

/** Most deals are won within this, and sooner without a guide. */
const FIRST_MEMO_BYTES: f64 = 4096;
const MEMO_GROWTH: f64 = 8;
const BEAM_MEMO_BYTES_A_NODE: u32 = 16 * MOST_CHOICES;
/** Visiting so many members of a family takes about as long as the rest of a step. */
const MEMBERS_A_STEP: u32 = 8;

let wantsShort = false;
let isShortening = false;
let mostNodes: f64 = 0;
let mostMemo: f64 = 0;
let memoBytes: f64 = 0;
let attempt: u32 = 0;
let outcome = Outcome.Running;

function reserveMemo(from: usize, bytes: u32): bool {
  openMemo(from, from + bytes);
  return reserve(from + bytes);
}

function tryWith(bytes: f64): Outcome {
  const size = min(bytes, mostMemo);
  if (size < FIRST_MEMO_BYTES || size <= memoBytes || !reserveMemo(CHOICES_END, size as u32)) return Outcome.Stopped;
  beginVerdict(attempt++);
  memoBytes = size;
  return Outcome.Running;
}

/** Without the memory for a beam, the win stands as it is. */
function shorten(): Outcome {
  if (!wantsShort || !reserveMemo(beamEnd(), beamWidth() * BEAM_MEMO_BYTES_A_NODE)) return Outcome.Solved;
  isShortening = true;
  beginBeam();
  return Outcome.Running;
}

function step(): Outcome {
  if (nodes >= mostNodes) return isShortening ? Outcome.Solved : Outcome.Stopped;
  if (clearMemo()) return Outcome.Running;
  if (isShortening) return stepBeam();
  const found = stepVerdict();
  return found == Outcome.Solved ? shorten() : found == Outcome.Stopped ? tryWith(memoBytes * MEMO_GROWTH) : found;
}

export function begin(isShort: bool, nodeLimit: f64, memoryLimit: f64): void {
  readStart();
  resetNodes();
  wantsShort = isShort;
  isShortening = false;
  mostNodes = nodeLimit;
  mostMemo = memoryLimit - CHOICES_END;
  memoBytes = attempt = 0;
  outcome = tryWith(FIRST_MEMO_BYTES);
}

/** Goes straight on to the guided search. Tests call it, since a small position would never get that far. */
export function skipFirstTry(): void {
  outcome = tryWith(memoBytes * MEMO_GROWTH);
}

export function run(steps: i32): Outcome {
  for (; steps > 0 && outcome == Outcome.Running; steps -= 1 + memberCount / MEMBERS_A_STEP) outcome = step();
  return outcome;
}
