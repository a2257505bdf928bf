import { nodes } from '../shared/progress';
import { after, beginLines, best, Effort, positionsEnd, root, Seen, stepLines, traceOf } from './lines';
import { chanceOf } from './network';

/*
 * Looks one new card further from the best few ends of the beam's lines, called rivals. At each rival it tries the cards
 * that may come, each with a small beam of its own. The rival with the best mean chance of a win is chosen.
 */

/** A position whose next new cards can be tried. */
export interface Sampled extends Seen {
  /** How many outcomes are to be tried. They are about equally likely. */
  outcomes(): u32;
  /** Becomes `parent` with the cards of one outcome shown. */
  showOutcome(parent: usize, outcome: u32): void;
  /** Makes the cards that were shown unseen again, in any state that positions share. */
  hideOutcome(): void;
}

const MOST_RIVALS: u32 = 6;
/** An end that is this far behind the best, in log-odds, is no rival. */
const MARGIN: f32 = 0.5;
/** The weight of the beam's own estimate in a rival's chance. It and the lookahead err differently, so a blend errs least. */
const FIRST_SHARE: f32 = 0.25;
const WIDEST: u32 = 128;
/** Once an advice has cost so many nodes, no further rival is begun. */
const MOST_NODES: f64 = 300_000;
const RIVALS: usize = memory.data(MOST_RIVALS << 2);

export let rivalCount: u32 = 0;
let rival: u32 = 0;
let outcome: u32 = 0;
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
export function beginLookahead<P extends Sampled>(): void {
  chosen = best;
  chance = best ? chanceOf(traceOf(best).odds) : 0;
  scratch = positionsEnd;
  rivalCount = rival = outcome = 0;
  sum = 0;
  if (!best || changetype<P>(best).isWon()) return;
  for (let end = root; end < positionsEnd; end = after(end))
    if (traceOf(end).isEnd && traceOf(end).odds > traceOf(best).odds - MARGIN) enter(end);
}

/** Tries one outcome at one rival, with a beam of some `effort`. False once all are tried. */
export function stepLookahead<P extends Sampled>(effort: Effort): bool {
  if (rival == rivalCount || (!outcome && rival && nodes > MOST_NODES)) return false;
  const end = rivalAt(rival);
  changetype<P>(scratch).showOutcome(end, outcome++);
  beginLines<P>(scratch, effort);
  while (stepLines<P>(WIDEST));
  if (best) sum += chanceOf(traceOf(best).odds);
  changetype<P>(scratch).hideOutcome();
  if (outcome < changetype<P>(end).outcomes()) return true;
  const blend = FIRST_SHARE * chanceOf(traceOf(end).odds) + (((1 as f32) - FIRST_SHARE) * sum) / (outcome as f32);
  if (!rival++ || blend > chance) {
    chosen = end;
    chance = blend;
  }
  outcome = 0;
  sum = 0;
  return true;
}
