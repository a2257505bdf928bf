import { nodes, Outcome, resetNodes } from '../shared/progress';
import { beginBeam, lastStep, stepBeam } from './beam';
import { careLessForLength, readWeights, Weight, weightOf } from './evaluate';
import { readStart } from './position';
import { writeWayTo } from './trail';

export { nodes } from '../shared/progress';
export { INPUT } from './position';
export { LINE } from './trail';

/* Ever wider beams, until one wins or memory runs out. After each, a complete one of that width looks for a proof. */

const WIDTH_UNIT: u32 = 32;
/** Where any win will do, the first beam is this wide. */
const QUICK_WIDTH: u32 = 64;
const WIDEST: u32 = 1 << 18;

let width: u32 = 0;
let isProving = false;
let mostNodes: f64 = 0;
let outcome = Outcome.Running;

function start(): Outcome {
  return width <= WIDEST && beginBeam(width, isProving) ? Outcome.Running : Outcome.Stopped;
}

function step(): Outcome {
  if (nodes >= mostNodes) return Outcome.Stopped;
  const found = stepBeam();
  if (found != Outcome.Stopped) return found;
  isProving = !isProving;
  if (isProving) return start();
  width *= 2;
  careLessForLength();
  return start();
}

export function begin(isShort: bool, nodeLimit: f64): void {
  readStart();
  readWeights();
  resetNodes();
  mostNodes = nodeLimit;
  width = isShort ? WIDTH_UNIT * weightOf(Weight.Width) : QUICK_WIDTH;
  isProving = false;
  outcome = start();
}

export function run(steps: i32): Outcome {
  while (steps-- > 0 && outcome == Outcome.Running) outcome = step();
  return outcome;
}

export function writeLine(): u32 {
  return writeWayTo(lastStep);
}
