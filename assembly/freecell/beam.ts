import { reserve } from '../shared/arena';
import { count } from './cards';
import { listCompoundMoves } from './compound';
import { evaluate } from './evaluate';
import { listSingleMoves, moveAt } from './moves';
import { QUICK_NETWORK, SHORT_NETWORK, useNetwork } from './network';
import { play, settle } from './play';
import { isWon, setUp } from './position';
import { countNodes, Outcome, win } from '../shared/progress';
import { dequeue, enqueue, openQueue } from './queue';
import { BLOCKERS, HASH, read, RECORD_BYTES, restore, save } from './record';
import { openTable, remember } from '../shared/table';
import { moveTo, NO_NODE, NODE_BYTES, parentOf, plant, writeNode } from './tree';

/*
 * Breadth-first search that keeps only the best `width` positions at each depth, so its first win is a short one.
 * Children are scored and queued as candidates; only those that survive are built again and kept.
 *
 *   table | records of this depth | records of the next | candidates | nodes of every survivor
 */
const CANDIDATES_PER_SURVIVOR: u32 = 40;
const LIKELY_CANDIDATES_PER_SURVIVOR: u32 = 26;
/** A node and its position's hash, so that a repeat is dropped without being built again. */
const CANDIDATE_BYTES: u32 = NODE_BYTES + 8;
const DEEPEST: u32 = 120;
/** A beam for a short line narrows once its best position has fewer blockers than this, since little is left to choose. */
const TAPER: u32 = 22;

/** Which moves a beam follows. The tuner passes these numbers. */
export const enum Moves {
  /** The compound moves without the rarer kinds, for which the tuner's narrow beam has no room. */
  Common,
  Compound,
  Likely,
  All,
}

let width: u32 = 0;
let maxDepth: u32 = 0;
let depth: u32 = 0;
let records: usize = 0;
let nextRecords: usize = 0;
let candidates: usize = 0;
let nextCandidate: usize = 0;
let root: usize = 0;
let followed = Moves.All;
/** The node of this depth's first survivor. */
let level: usize = 0;
let survivors: u32 = 0;
let expanded: u32 = 0;

/** A beam over the likely moves follows every move while it is far from full and grows slowly. It may have no likely win. */
let isRunningDry = false;

/** Sets up a search for a win in at most `moveLimit` moves. */
export function openBeam(moves: Moves, beamWidth: u32, moveLimit: u32): Outcome {
  followed = moves;
  const compound = moves <= Moves.Compound;
  width = beamWidth;
  maxDepth = min(moveLimit, DEEPEST);
  const capacity = width * maxDepth + 2;
  records = openTable(32 - clz(capacity));
  nextRecords = records + width * RECORD_BYTES;
  candidates = nextRecords + width * RECORD_BYTES;
  const perSurvivor = moves == Moves.Likely ? LIKELY_CANDIDATES_PER_SURVIVOR : CANDIDATES_PER_SURVIVOR;
  root = candidates + width * perSurvivor * CANDIDATE_BYTES;
  if (!reserve(root + capacity * NODE_BYTES)) return Outcome.Stopped;
  useNetwork(compound ? QUICK_NETWORK : SHORT_NETWORK);
  setUp(compound);
  if (compound) settle();
  plant(root);
  if (isWon()) return win(root);
  save(records);
  level = root;
  survivors = 1;
  depth = 0;
  isRunningDry = false;
  return openDepth();
}

function openDepth(): Outcome {
  if (!survivors) return Outcome.Exhausted;
  if (++depth > maxDepth) return Outcome.Stopped;
  restore(records);

  openQueue(evaluate());
  nextCandidate = candidates;
  expanded = 0;
  return Outcome.Running;
}

function expand(survivor: u32): Outcome {
  const record = records + survivor * RECORD_BYTES;
  restore(record);
  const moves =
    followed <= Moves.Compound
      ? listCompoundMoves(followed == Moves.Compound)
      : listSingleMoves(followed == Moves.Likely && !isRunningDry);
  countNodes(moves);
  for (let index: u32 = 0; index < moves && nextCandidate < root; index++) {
    const move = moveAt(index);
    if (index) restore(record);
    play(move);
    if (isWon()) {
      const last = level + survivors * NODE_BYTES;
      writeNode(last, level + survivor * NODE_BYTES, move, depth);
      return win(last);
    }
    // A candidate's parent is a survivor's number, not a node.
    writeNode(nextCandidate, survivor, move, depth);
    store<u64>(nextCandidate, read(HASH), NODE_BYTES);
    enqueue(nextCandidate, evaluate());
    nextCandidate += CANDIDATE_BYTES;
  }
  return Outcome.Running;
}

/** How many positions a depth may keep, if the one in hand is its best. */
function roomBeside(): u32 {
  return followed == Moves.Likely ? min(width, 1 + (width * count(read(BLOCKERS))) / TAPER) : width;
}

function keepBest(): Outcome {
  const nextLevel = level + survivors * NODE_BYTES;
  let kept: u32 = 0;
  let room = width;
  for (let candidate: usize; kept < room && (candidate = dequeue()) != NO_NODE;) {
    if (!remember(load<u64>(candidate, NODE_BYTES))) continue;
    const survivor = parentOf(candidate) as u32;
    restore(records + survivor * RECORD_BYTES);
    play(moveTo(candidate));
    if (!kept) room = roomBeside();
    save(nextRecords + kept * RECORD_BYTES);
    writeNode(nextLevel + kept++ * NODE_BYTES, level + survivor * NODE_BYTES, moveTo(candidate), depth);
  }
  const spare = records;
  records = nextRecords;
  nextRecords = spare;
  level = nextLevel;
  isRunningDry = kept * 4 < room && kept < 2 * survivors;
  survivors = kept;
  return openDepth();
}

/** Expands one survivor or, when all are done, chooses the next depth's. */
export function stepBeam(): Outcome {
  return expanded < survivors ? expand(expanded++) : keepBest();
}
