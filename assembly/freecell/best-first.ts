import { reserve } from '../shared/arena';
import { listCompoundMoves } from './compound';
import { evaluate } from './evaluate';
import { moveAt } from './moves';
import { Pace, pace } from './network';
import { play, settle } from './play';
import { isAsGoodAsWon, setUp } from './position';
import { countNodes, Outcome, win } from '../shared/progress';
import { dequeue, enqueue, lastScore, openQueue } from './queue';
import { HASH, read, RECORD_BYTES, restore, save } from './record';
import { openTable, remember } from '../shared/table';
import { childrenMade, depthOf, NO_NODE, plant, root, setChildrenMade, writeNode } from './tree';

const AGEING_BITS: i32 = 13;
/** Each node is followed by its position. These searches are small, and a copy costs less than replaying moves. */
const RECORD_AT: u32 = 16;
const ENTRY_BYTES: u32 = RECORD_AT + RECORD_BYTES;

let unused: usize = 0;
let end: usize = 0;
let isThorough: bool = false;
/** The node to expand next, whose position is still in hand. */
let leapt: usize = NO_NODE;
let leaptScore: i32 = 0;

/** Sets up a search that keeps at most `capacity` positions, which is fewer than MAX_DEPTH, over compound moves. */
export function openBestFirst(tableBits: u32, capacity: u32, thorough: bool): Outcome {
  const first = openTable(tableBits);
  unused = first + ENTRY_BYTES;
  end = first + capacity * ENTRY_BYTES;
  if (!reserve(end)) return Outcome.Stopped;
  isThorough = thorough;
  setUp(true);
  settle();
  plant(first);
  save(root + RECORD_AT);
  if (isAsGoodAsWon()) return win(root);
  leapt = root;
  leaptScore = evaluate();
  openQueue(leaptScore);
  return Outcome.Running;
}

/**
 * Makes the children of the best node. If one is much better than its parent, the search goes on from it at once, and
 * leaves its siblings for later.
 */
export function stepBestFirst(): Outcome {
  const hasLeapt = leapt != NO_NODE;
  const parent = hasLeapt ? leapt : dequeue();
  if (parent == NO_NODE) return isThorough ? Outcome.Exhausted : Outcome.Stopped;
  const parentScore = hasLeapt ? leaptScore : lastScore();
  leapt = NO_NODE;
  const depth = depthOf(parent) + 1;
  const record = parent + RECORD_AT;
  if (!hasLeapt) restore(record);
  const moves = listCompoundMoves(isThorough);
  if (unused + moves * ENTRY_BYTES > end) return Outcome.Stopped;
  const cost = (((unused - root) as i32) * pace(Pace.Ageing)) >> AGEING_BITS;
  const leap = parentScore - pace(Pace.Leap);
  const first = childrenMade(parent);
  let made = first;
  while (made < moves) {
    if (made > first) restore(record);
    const move = moveAt(made++);
    play(move);
    if (!remember(read(HASH))) continue;
    const child = unused;
    unused += ENTRY_BYTES;
    writeNode(child, parent, move, depth);
    if (isAsGoodAsWon()) {
      countNodes(made - first);
      return win(child);
    }
    save(child + RECORD_AT);
    const score = evaluate() + cost;
    if (score < leap) {
      leapt = child;
      leaptScore = score;
      break;
    }
    enqueue(child, score);
  }
  if (made < moves) {
    setChildrenMade(parent, made);
    enqueue(parent, parentScore + pace(Pace.Return));
  }
  countNodes(made - first);
  return Outcome.Running;
}
