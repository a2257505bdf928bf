import { after, beginLines, best, Effort, positionsEnd, root, stepLines, traceOf } from '../../fair/lines';
import { chanceOf } from '../../fair/network';
import { sizeOf } from '../cards';
import { View, VIEW_BYTES } from './view';

/*
 * Re-evaluates the best few ends of the beam's lines, called rivals. At each end, every unseen card is tried as the
 * card that turns up, with a small beam of its own. The end with the best mean chance of a win is chosen.
 */

const MOST_RIVALS: u32 = 6;
/** An end that is this far behind the best, in log-odds, is not re-evaluated. */
const MARGIN: f32 = 0.5;
/**
 * The weight of the beam's own estimate in an end's final chance. It and the lookahead err differently, so a blend errs
 * least.
 */
const FIRST_SHARE: f32 = 0.25;
const WIDEST: u32 = 128;
const RIVALS: usize = memory.data(MOST_RIVALS << 2);
const EFFORT = changetype<Effort>(memory.data<u8>([24, 10, 3]));

export let rivalCount: u32 = 0;
let rival: u32 = 0;
let card: i32 = 0;
let sum: f32 = 0;
/** The address at which the small beams' positions start. */
let scratch: usize = 0;
/** The best end so far, and its chance of a win. */
export let chosen: usize = 0;
export let chance: f32 = 0;

function rivalAt(index: u32): usize {
  return load<usize>(RIVALS + (index << 2));
}

/** Inserts an end among the rivals, which are sorted with the best first. */
function enter(end: usize): void {
  let at = rivalCount;
  for (; at && traceOf(rivalAt(at - 1)).odds < traceOf(end).odds; at--)
    if (at < MOST_RIVALS) store<usize>(RIVALS + (at << 2), rivalAt(at - 1));
  if (at < MOST_RIVALS) store<usize>(RIVALS + (at << 2), end);
  rivalCount = min(rivalCount + 1, MOST_RIVALS);
}

/** Picks the rivals from the beam that has just finished. */
export function beginLookahead(): void {
  chosen = best;
  chance = best ? chanceOf(traceOf(best).odds) : 0;
  scratch = positionsEnd;
  rivalCount = rival = card = 0;
  sum = 0;
  if (!best || changetype<View>(best).isWon()) return;
  for (let end = root; end < positionsEnd; end = after(end))
    if (traceOf(end).isEnd && traceOf(end).odds > traceOf(best).odds - MARGIN) enter(end);
}

/** Tries one card at one end. False once all are tried. */
export function stepLookahead(): bool {
  if (rival == rivalCount) return false;
  const end = rivalAt(rival);
  memory.copy(scratch, end, VIEW_BYTES);
  changetype<View>(scratch).show(card++);
  beginLines<View>(scratch, EFFORT);
  while (stepLines<View>(WIDEST));
  if (best) sum += chanceOf(traceOf(best).odds);
  if (card < sizeOf(changetype<View>(end).unseen)) return true;
  const blend = FIRST_SHARE * chanceOf(traceOf(end).odds) + (((1 as f32) - FIRST_SHARE) * sum) / (card as f32);
  if (!rival++ || blend > chance) {
    chosen = end;
    chance = blend;
  }
  card = 0;
  sum = 0;
  return true;
}
