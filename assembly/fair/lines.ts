import { reserve } from '../shared/arena';
import { openBuckets, takeBest } from '../shared/buckets';
import { Candidate, CANDIDATE_BYTES, nextCandidate, openCandidates } from '../shared/candidates';
import { clearMemo, isMemoFull, Known, note, openMemo, recall } from '../shared/memo';
import { DESCRIPTION, descriptionEnd, judge, openDescription } from './network';

/*
 * Finds the best line of moves up to the next new card. A beam follows the game's own cheap score, and the network
 * judges where the lines end. A beam that finds no end is run again, wider and with every move.
 */

/** A position as a player sees it. */
export interface Seen {
  /** The lower, the sooner the beam goes on from it. */
  score(): i32;
  /** How many further moves, such as presses of the stock, the player needs to get here, beyond the beam's own. */
  chores(): f32;
  hash(): u64;
  /** Nominates its moves: every one if `triesAll`, and otherwise the likely ones. */
  nominateMoves(triesAll: bool): void;
  /** Whether a line would end with a move, as far as that is quickly told. */
  isEndedBy(move: u32): bool;
  /** Becomes the position after a move. True if a line ends there. */
  follow(parent: usize, move: u32): bool;
  /** Whether a card is about to turn, or to be dealt. */
  isWaiting(): bool;
  isWon(): bool;
  /** Mentions its features to the network. */
  describe(): void;
}

/** What the beam knows of a position. It lies just before it. */
export class Trace {
  parent!: usize;
  move!: u32;
  /** For the end of a line: its log-odds of a win, less a little for each move. */
  odds!: f32;
  isEnd!: bool;
}

/** How hard a beam looks. */
export class Effort {
  /** In each layer: how many positions it goes on from, and how many ends it judges. */
  width!: u16;
  ends!: u16;
  /** It stops after so many layers that bring no better end. */
  patience!: u16;
}

const TRACE_BYTES: u32 = 16;
export const SURE_ODDS: f32 = 30;
/** Of two lines that are about as good, the shorter is taken. */
const ODDS_A_MOVE: f32 = 0.01;
const WIDENING: u32 = 8;
const WIDEST: u32 = 2048;
const MEMO_BYTES_A_LANE: u32 = 512;
const CANDIDATES_BYTES: u32 = 1 << 20;
/** One position's moves fit in this. */
const SPARE_BYTES: u32 = 1 << 19;
const MEMO_BYTES: u32 = WIDEST * MEMO_BYTES_A_LANE;

let candidates: usize = 0;
let positionBytes: u32 = 0;
let effort: Effort = changetype<Effort>(0);
let width: u32 = 0;
let isRetry = false;
let hasDropped = false;
let depth: u32 = 0;
let idleLayers: u32 = 0;
let layerStart: usize = 0;
/** The positions of the present beam lie from here to `positionsEnd`. */
export let root: usize = 0;
export let positionsEnd: usize = 0;
/** The end of the best line so far; 0 if there is none. */
export let best: usize = 0;

export function traceOf(position: usize): Trace {
  return changetype<Trace>(position - TRACE_BYTES);
}

export function after(position: usize): usize {
  return position + positionBytes + TRACE_BYTES;
}

/** Lays out the memory from an address on, for positions of a size. Gives where the first of them goes. */
export function openLines(from: usize, bytes: u32): usize {
  candidates = from;
  positionBytes = bytes;
  const first = from + CANDIDATES_BYTES + SPARE_BYTES + MEMO_BYTES + TRACE_BYTES;
  reserve(after(first));
  return first;
}

export function oddsOf<P extends Seen>(position: P): f32 {
  if (position.isWon()) return SURE_ODDS;
  openDescription();
  position.describe();
  return judge(DESCRIPTION, descriptionEnd);
}

function isNew(hash: u64): bool {
  if (recall(hash) != Known.Not) return false;
  note(hash, Known.Lost);
  return true;
}

function restart<P extends Seen>(): void {
  const memo = candidates + CANDIDATES_BYTES + SPARE_BYTES;
  openMemo(memo, memo + min((width + effort.ends) * MEMO_BYTES_A_LANE, MEMO_BYTES));
  while (clearMemo());
  isNew(changetype<P>(root).hash());
  layerStart = root;
  positionsEnd = after(root);
  depth = idleLayers = 0;
  hasDropped = false;
}

/** Starts a beam from a position, and uses the memory after it. A position that is waiting for a new card is its own line's end. */
export function beginLines<P extends Seen>(start: usize, given: Effort): void {
  const position = changetype<P>(start);
  const trace = traceOf(start);
  trace.isEnd = position.isWaiting() || position.isWon();
  trace.odds = trace.isEnd ? oddsOf<P>(position) : 0;
  best = trace.isEnd ? start : 0;
  root = start;
  effort = given;
  width = effort.width;
  isRetry = false;
  restart<P>();
}

/** Makes a candidate's position, unless it is known. */
function make<P extends Seen>(candidate: Candidate): bool {
  const position = changetype<P>(positionsEnd);
  const trace = traceOf(positionsEnd);
  trace.isEnd = position.follow(candidate.parent, candidate.move);
  if (!isNew(position.hash())) return false;
  trace.parent = candidate.parent;
  trace.move = candidate.move;
  trace.odds = trace.isEnd ? oddsOf<P>(position) - ODDS_A_MOVE * ((depth as f32) + position.chores()) : 0;
  if (trace.isEnd && (!best || trace.odds > traceOf(best).odds)) {
    best = positionsEnd;
    idleLayers = 0;
  }
  positionsEnd = after(positionsEnd);
  return true;
}

function nominateLayer<P extends Seen>(): void {
  openCandidates(candidates);
  openBuckets(changetype<P>(layerStart).score());
  for (; layerStart < positionsEnd; layerStart = after(layerStart)) {
    if (nextCandidate > candidates + CANDIDATES_BYTES - CANDIDATE_BYTES) hasDropped = true;
    else if (!traceOf(layerStart).isEnd) changetype<P>(layerStart).nominateMoves(isRetry);
  }
}

/** Makes the next layer. False if there is nowhere to go on from. */
function advance<P extends Seen>(): bool {
  nominateLayer<P>();
  depth++;
  idleLayers++;
  if (!reserve(positionsEnd + (width + effort.ends + 1) * (positionBytes + TRACE_BYTES))) return false;
  let lanes = width;
  let ends: u32 = effort.ends;
  for (let next: usize; (lanes || ends) && !isMemoFull() && (next = takeBest());) {
    const candidate = changetype<Candidate>(next);
    const isEnd = changetype<P>(candidate.parent).isEndedBy(candidate.move);
    if (!(isEnd ? ends : lanes) || !make<P>(candidate)) continue;
    if (isEnd) ends--;
    else lanes--;
  }
  if (!lanes || isMemoFull()) hasDropped = true;
  return lanes < width && !isMemoFull();
}

/** Takes one step. False once the beam is done. It is widened no further than to `widest`. */
export function stepLines<P extends Seen>(widest: u32 = WIDEST): bool {
  if (advance<P>() && !(best && (idleLayers >= effort.patience || changetype<P>(best).isWon()))) return true;
  if (best || (isRetry && !hasDropped) || width >= widest) return false;
  width = min(width * WIDENING, widest);
  isRetry = true;
  restart<P>();
  return true;
}

/** How many moves lead from a beam's start to one of its positions. */
export function movesTo(position: usize, start: usize): u32 {
  let count: u32 = 0;
  for (; position != start; position = traceOf(position).parent) count++;
  return count;
}
