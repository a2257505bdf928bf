import { beginLines, Effort, stepLines, traceOf } from '../../fair/lines';
import { beginLookahead, chosen, rivalCount, stepLookahead } from '../../fair/lookahead';
import { Outcome, resetNodes } from '../../shared/progress';
import { DEAL, gapIn, play } from '../play';
import { COLUMNS, copy } from '../position';
import { extend, openTrail, STEP_BYTES, writeWayTo } from '../trail';
import { givenEffort, readView } from './start';
import { fillerFor, View, VIEW_BYTES } from './view';

export { chance } from '../../fair/lookahead';
export { weightCount, WEIGHTS } from '../../fair/network';
export { nodes } from '../../shared/progress';
export { INPUT } from '../position';
export { LINE } from '../trail';

/* Spider's fair player. */

/** A beam's memo is full before any line is this long. */
const MOST_STEPS: u32 = 4096;
const STEPS: usize = memory.data(MOST_STEPS * STEP_BYTES);
const FILLED: usize = memory.data(VIEW_BYTES, 8);

const LOOKAHEAD = changetype<Effort>(memory.data<u16>([32, 16, 4]));

let start: usize = 0;
let wantsLine = false;
let isLookingAhead = false;

/** Starts a search. If `isLineWanted` is false, the caller wants only the `chance` of a win. */
export function begin(isLineWanted: bool): void {
  resetNodes();
  start = readView();
  beginLines<View>(start, givenEffort());
  wantsLine = isLineWanted;
  isLookingAhead = false;
}

/** Takes a single step, which is enough work for one time slice. */
export function run(): Outcome {
  if (isLookingAhead) return stepLookahead<View>(LOOKAHEAD) ? Outcome.Running : Outcome.Solved;
  if (stepLines<View>()) return Outcome.Running;
  beginLookahead<View>();
  isLookingAhead = true;
  return wantsLine && rivalCount < 2 ? Outcome.Solved : Outcome.Running;
}

/** Spells out a deal as the view makes it, with the moves that fill the empty columns. */
function extendByDeal(step: u32, position: usize): u32 {
  copy(position, FILLED);
  for (let gap = gapIn(FILLED); gap < COLUMNS; gap = gapIn(FILLED)) {
    const filler = fillerFor(FILLED, gap);
    play(FILLED, filler);
    step = extend(step, filler);
    if (changetype<View>(FILLED).isWaiting()) return step;
  }
  return extend(step, DEAL);
}

function stepTo(position: usize): u32 {
  if (position == start) return 0;
  const trace = traceOf(position);
  const before = stepTo(trace.parent);
  return trace.move == DEAL ? extendByDeal(before, trace.parent) : extend(before, trace.move);
}

export function writeLine(): u32 {
  openTrail(STEPS, MOST_STEPS);
  return chosen ? writeWayTo(stepTo(chosen)) : 0;
}
