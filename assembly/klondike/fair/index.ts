import { after, beginLines, Effort, movesTo, openLines, positionsEnd, stepLines, traceOf } from '../../fair/lines';
import { Outcome, resetNodes } from '../../shared/progress';
import { ALL } from '../cards';
import { FAMILY_END } from '../family';
import { openWin, winningChoice, writeChoices, writeUps } from '../line';
import { readStart, weights } from '../position';
import { beginLookahead, chosen, rivalCount, stepLookahead } from '../../fair/lookahead';
import { cardOf, goesHome, homeOf, View, VIEW_BYTES } from './view';

export { weightCount, WEIGHTS } from '../../fair/network';
export { nodes } from '../../shared/progress';
export { LINE } from '../line';
export { INPUT } from '../position';
export { chance } from '../../fair/lookahead';

/*
 * Klondike's fair player, which does not know the face-down cards. Its input is the solver's (see position.ts), with an
 * `Effort` in place of the weights.
 */

const LOOKAHEAD = changetype<Effort>(memory.data<u16>([24, 10, 3]));

let start: usize = 0;
/** The beam's best first move, for when no line turns a card; 0 if there is no move. */
let firstMove: usize = 0;
let wantsLine = false;
let isLookingAhead = false;

/** Starts a search. If `isLineWanted` is false, the caller wants only the `chance` of a win. */
export function begin(isLineWanted: bool): void {
  readStart();
  resetNodes();
  start = openLines(FAMILY_END, VIEW_BYTES);
  changetype<View>(start).start();
  beginLines<View>(start, changetype<Effort>(weights));
  wantsLine = isLineWanted;
  isLookingAhead = false;
}

/** Takes a single step, which is enough work for one time slice. */
export function run(): Outcome {
  if (isLookingAhead) return stepLookahead<View>(LOOKAHEAD) ? Outcome.Running : Outcome.Solved;
  if (stepLines<View>()) return Outcome.Running;
  firstMove = after(start) < positionsEnd ? after(start) : 0;
  beginLookahead<View>();
  isLookingAhead = true;
  return wantsLine && rivalCount < 2 ? Outcome.Solved : Outcome.Running;
}

/**
 * Writes the advised moves to LINE. Every choice is irreversible, so even one that turns no card is progress. If there
 * is no choice, writes the moves that can still send cards home.
 */
export function writeLine(): u32 {
  let end = chosen ? chosen : firstMove;
  const count = end ? movesTo(end, start) : 0;
  openWin(count);
  for (let index = count; index; end = traceOf(end).parent) {
    const choice = winningChoice(--index);
    const move = traceOf(end).move;
    choice.home = homeOf(move);
    choice.card = cardOf(move) as u8;
    choice.goesHome = goesHome(move);
  }
  const length = writeChoices();
  return length ? length : writeUps(ALL);
}
