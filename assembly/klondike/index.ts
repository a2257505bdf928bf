import { reserve } from '../shared/arena';
import { clearMemo, openMemo } from '../shared/memo';
import { nodes, Outcome, resetNodes } from '../shared/progress';
import { beamEnd, beginBeam, cheapest, stepBeam, usualWidth } from './beam';
import { memberCount } from './family';
import { MOST_CHOICES } from './line';
import { draw, readStart, setDraw } from './position';
import { beginVerdict, CHOICES_END, stepVerdict } from './verdict';

export { nodes } from '../shared/progress';
export { LINE, writeLine } from './line';
export { INPUT } from './position';

/*
 * Schedules the searches. Whenever the memo (the transposition table) fills, the complete search of verdict.ts starts
 * again with a larger one.
 *
 * A position that is lost in draw 1 is lost in draw 3, and the proof is far quicker in draw 1. So with each larger
 * memo, a deal of draw 3 is searched as draw 1 first, until a win in draw 1 has been found.
 */

/** The first memo's size. Most deals are won before it fills, and faster without the loose game's guidance (see verdict.ts). */
const FIRST_MEMO_BYTES: f64 = 4096;
const MEMO_GROWTH: f64 = 8;
/**
 * The search restarts after LEAST_NODES_A_TRY nodes, plus SHARE_A_TRY of all nodes so far. The memo is kept, so a
 * restart costs a proof almost nothing.
 */
const LEAST_NODES_A_TRY: f64 = 2000;
const SHARE_A_TRY: f64 = 1.0 / 64;
const BEAM_MEMO_BYTES_A_NODE: u32 = 16 * MOST_CHOICES;
/**
 * A cost above this suggests that the beam dropped all its good lines. Further beams then try with smaller crowds (see
 * beam.ts).
 */
const HIGH_COST: i32 = 80;
const MOST_BEAMS: u32 = 3;
const THINNING: u32 = 3;
/** Visiting so many members of a family takes about as long as the rest of a step. */
const MEMBERS_A_STEP: u32 = 8;

let wantsShort = false;
let ownDraw: u32 = 1;
let isWonInDrawOne = false;
let beams: u32 = 0;
let mostNodes: f64 = 0;
let mostMemo: f64 = 0;
let memoBytes: f64 = 0;
let attempt: u32 = 0;
let tryEnd: f64 = 0;
let outcome = Outcome.Running;

function reserveMemo(from: usize, bytes: u32): bool {
  openMemo(from, from + bytes);
  return reserve(from + bytes);
}

function tryAgain(): void {
  beginVerdict(attempt++);
  tryEnd = nodes + LEAST_NODES_A_TRY + SHARE_A_TRY * nodes;
}

function searchBy(cards: u32): Outcome {
  if (!reserveMemo(CHOICES_END, memoBytes as u32)) return Outcome.Stopped;
  setDraw(cards);
  tryAgain();
  return Outcome.Running;
}

function searchWithMore(): Outcome {
  if (memoBytes >= mostMemo) return Outcome.Stopped;
  memoBytes = min(memoBytes * MEMO_GROWTH, mostMemo);
  return searchBy(isWonInDrawOne ? ownDraw : 1);
}

/** Starts a beam to shorten the win, if one is due. If there is no memory for a beam, the win is kept as it is. */
function shorten(): Outcome {
  const width = usualWidth();
  const isDue = wantsShort && (!beams || (beams < MOST_BEAMS && cheapest > HIGH_COST));
  if (!isDue || !reserveMemo(beamEnd(width), width * BEAM_MEMO_BYTES_A_NODE)) return Outcome.Solved;
  beginBeam(width, THINNING * beams++);
  return Outcome.Running;
}

function step(): Outcome {
  if (nodes >= mostNodes) return beams ? Outcome.Solved : Outcome.Stopped;
  if (clearMemo()) return Outcome.Running;
  if (beams) return stepBeam() == Outcome.Solved ? shorten() : Outcome.Running;
  if (nodes >= tryEnd) tryAgain();
  const found = stepVerdict();
  if (found == Outcome.Running || found == Outcome.Exhausted) return found;
  if (draw == ownDraw) return found == Outcome.Solved ? shorten() : searchWithMore();
  isWonInDrawOne = found == Outcome.Solved;
  return searchBy(ownDraw);
}

export function begin(isShort: bool, nodeLimit: f64, memoryLimit: f64): void {
  readStart();
  resetNodes();
  wantsShort = isShort;
  ownDraw = draw;
  isWonInDrawOne = false;
  mostNodes = nodeLimit;
  mostMemo = memoryLimit - CHOICES_END;
  memoBytes = FIRST_MEMO_BYTES;
  beams = attempt = 0;
  outcome = memoBytes <= mostMemo ? searchBy(ownDraw) : Outcome.Stopped;
}

/** Skips the first, unguided search. For tests, whose small positions would otherwise never reach the guided search. */
export function skipFirstTry(): void {
  outcome = searchWithMore();
}

export function run(steps: i32): Outcome {
  for (; steps > 0 && outcome == Outcome.Running; steps -= 1 + memberCount / MEMBERS_A_STEP) outcome = step();
  return outcome;
}
