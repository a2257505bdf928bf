import { ARENA, reserve } from '../shared/arena';
import { isMemoFull, Known, note, openMemo, recall } from '../shared/memo';
import { countNodes, Outcome, win } from '../shared/progress';
import { evaluate } from './evaluate';
import { isKnownLost, openLoose, stepLoose } from './loose';
import { moveAt } from './moves';
import { MAX_DEPTH, play, settle } from './play';
import { isWon, setUp } from './position';
import { listProofMoves } from './proof-moves';
import { dequeue, enqueue, openQueue } from './queue';
import { HASH, HOME, LOOSE, read, restore } from './record';
import {
  childrenMade,
  depthOf,
  forget,
  MOST_CHILDREN_NOTED,
  nextOf,
  NO_NODE,
  NODE_BYTES,
  parentOf,
  plant,
  root,
  setChildrenMade,
  setNext,
  visit,
  writeNode,
} from './tree';

/*
 * The complete search, which alone can prove a loss. It is best first, and passes over what is lost in the loose game.
 * Every position stays in the memo, but its node only while it, or a node below it, is still to be expanded.
 *
 *   memo | nodes
 */

/** Each move costs a little, which keeps lines from wandering. */
const COST_OF_A_MOVE: i32 = 8;

let unused: usize = 0;
let end: usize = 0;
/** The nodes that can be used again, as a list. */
let spare: usize = NO_NODE;
let cutShort = false;
/** Whether the last search ran out of nodes, with room left in its memo. */
export let lackedNodes = false;
/** The node whose position the loose game is being asked about. */
let asked: usize = NO_NODE;

/** `nodeShare` is the nodes' share of the bytes, in sixteenths. */
export function openProof(bytes: u32, nodeShare: u32): Outcome {
  end = ARENA + bytes;
  if (!reserve(end)) return Outcome.Stopped;
  const first = (end - (bytes >> 4) * nodeShare) & ~7;
  openMemo(ARENA, first);
  unused = first + NODE_BYTES;
  spare = asked = NO_NODE;
  cutShort = lackedNodes = false;
  setUp(true);
  settle();
  plant(first);
  if (isWon()) return win(root);
  openLoose();
  openQueue(evaluate());
  enqueue(root, evaluate());
  return Outcome.Running;
}

/** NO_NODE if there is no room. */
function newNode(): usize {
  const node = spare;
  if (node != NO_NODE) spare = nextOf(node);
  else if (unused + NODE_BYTES <= end) return (unused += NODE_BYTES) - NODE_BYTES;
  return node;
}

/** Gives up a node that has no children left, and each ancestor that this leaves with none. */
function release(node: usize): void {
  while (node != root) {
    const parent = parentOf(node);
    const children = childrenMade(parent);
    forget(node);
    setNext(node, spare);
    spare = node;
    // A count that is too large to keep never comes down.
    if (children < MOST_CHILDREN_NOTED) setChildrenMade(parent, children - 1);
    if (children > 1) return;
    node = parent;
  }
}

function expand(parent: usize, record: usize): Outcome {
  const depth = depthOf(parent) + 1;
  const loose = read(LOOSE);
  const home = read(HOME);
  const moves = listProofMoves();
  let children: u32 = 0;
  countNodes(moves);
  for (let index: u32 = 0; index < moves; index++) {
    if (index) restore(record);
    play(moveAt(index));
    const hash = read(HASH) & ~1;
    const hasProgressed = read(LOOSE) != loose || read(HOME) != home;
    if ((hasProgressed && isKnownLost()) || recall(hash) != Known.Not) continue;
    note(hash, Known.Lost);
    const child = newNode();
    lackedNodes = child == NO_NODE;
    if (lackedNodes) return Outcome.Stopped;
    writeNode(child, parent, moveAt(index), depth);
    if (isWon()) return win(child);
    enqueue(child, evaluate() + depth * COST_OF_A_MOVE);
    children++;
  }
  setChildrenMade(parent, children);
  if (!children) release(parent);
  return Outcome.Running;
}

export function stepProof(): Outcome {
  const node = asked != NO_NODE ? asked : dequeue();
  if (node == NO_NODE) return cutShort ? Outcome.Stopped : Outcome.Exhausted;
  if (isMemoFull()) return Outcome.Stopped;
  const record = visit(node);
  const hope = stepLoose();
  asked = hope == Known.Not ? node : NO_NODE;
  if (hope == Known.Won && depthOf(node) < MAX_DEPTH) return expand(node, record);
  if (hope == Known.Won) cutShort = true;
  if (hope == Known.Lost) release(node);
  return Outcome.Running;
}
