import { mix } from '../shared/mix';
import { countNodes, Outcome } from '../shared/progress';
import { ALL, bit, lowestOf, nextHome, pairsOf, safeCards, sizeOf } from './cards';
import { ascend, FAMILY_END, memberAt, memberCount, newToColumn, newToHome, startFamily, visit } from './family';
import { apply, Choice, MOST_CHOICES, openWin, winningChoice } from './line';
import { isMemoFull, Known, note, recall } from '../shared/memo';
import { neededAtHome, neededInColumn } from './purpose';
import { toHome } from './moves';
import { copy, depthOf, draw, hashOf, Position, START, withinReach } from './position';

/*
 * The complete search: depth first, from family to family. While `isGuided`, it explores a position only if the loose
 * game (see moves.ts) can be won from there. The loose game has few positions, and this same search solves them.
 */

class Frame extends Position {
  isLoose!: bool;
  /** Whether this position has yet to be solved in the loose game. */
  isUnchecked!: bool;
  /** The hashes of two members of the family: the one that the search entered by, and the canonical one. */
  entry!: u64;
  leader!: u64;
  /** The frame's untried choices lie between these addresses. They are tried from the end, so `untried` moves down. */
  first!: usize;
  untried!: usize;
}

const FRAME_BYTES: u32 = 72;
const CHOICE_BYTES: u32 = 16;
const TIE_BREAK: u64 = 1023;
const LOOSE: u32 = 0xff;
const FRAMES: usize = memory.data((2 * MOST_CHOICES + 4) * FRAME_BYTES, 8);
const CHOICES: usize = FAMILY_END;
export const CHOICES_END: usize = CHOICES + (1 << 18);

let depth: i32 = 0;
let isGuided = false;
/** Seeds the random tie-breaks. Each restart prefers different cards, so one bad early choice cannot stall every try. */
let salt: u64 = 0;
/** The result just found for the deepest frame's latest choice, or for that frame's position in the loose game. */
let answer = Known.Not;

function frameAt(index: i32): Frame {
  return changetype<Frame>(FRAMES + index * FRAME_BYTES);
}

/** The memo's key. It includes the cursor only if that makes cards reachable which a fresh pass through the stock would not. */
function keyOf(frame: Frame, home: u64): u64 {
  const cursor = frame.cursor;
  const counts = draw == 3 && cursor % 3 != 0 && cursor != sizeOf(frame.talon);
  return hashOf(frame, home, frame.isLoose ? LOOSE : counts ? cursor : 0);
}

/** A move's priority. Moves that uncover a card come first, deepest column first; then moves that make such a move possible. */
function promiseOf(frame: Frame, home: u64, card: u32, goesHome: bool): i32 {
  if (frame.locked & bit(card)) return (depthOf(card) ? 400 + 16 * depthOf(card) : 300) + (goesHome ? 0 : 1);
  const helped = goesHome ? nextHome(home | bit(card)) & ~nextHome(home) : pairsOf(bit(card)) >> 4;
  const rank = (card >> 2) as i32;
  return (helped & frame.locked ? 200 : 100) + (goesHome ? 8 - rank : rank - 8);
}

/** Adds a choice for each of `cards` to the frame, sorted by priority. False if there is no room. */
function offer(frame: Frame, home: u64, cards: u64, goesHome: bool, penalty: i32): bool {
  for (; cards; cards &= cards - 1) {
    if (frame.untried == CHOICES_END) return false;
    const tieBreak = (mix(salt ^ lowestOf(cards) ^ (goesHome ? 64 : 0)) & (salt ? TIE_BREAK : 0)) as i32;
    const promise = promiseOf(frame, home, lowestOf(cards), goesHome) + tieBreak - penalty;
    let at = frame.untried;
    for (; at > frame.first && changetype<Choice>(at - CHOICE_BYTES).promise >= promise; at -= CHOICE_BYTES) {
      v128.store(at, v128.load(at - CHOICE_BYTES));
    }
    const choice = changetype<Choice>(at);
    choice.home = home;
    choice.card = lowestOf(cards) as u8;
    choice.goesHome = goesHome;
    choice.promise = promise as i16;
    frame.untried += CHOICE_BYTES;
  }
  return true;
}

/** If a safe card can go home, makes that move the frame's only choice and returns true. */
function isForced(frame: Frame, home: u64): bool {
  const cards = toHome & safeCards(home) & (draw == 1 ? ALL : frame.locked);
  if (cards) frame.untried = frame.first;
  return cards != 0 && offer(frame, home, bit(lowestOf(cards)), true, 0);
}

/** Lists the choices of a frame's whole family, and sets the frame's `leader`. False if there is no room. */
function expand(frame: Frame, reach: u64, floating: u64): bool {
  let highest = frame.home;
  startFamily(highest);
  for (let index: u32 = 0; index < memberCount; index++) {
    const member = memberAt(index);
    const home = member.home;
    visit(frame, index, reach, floating, ~safeCards(home));
    if (isForced(frame, home)) break;
    highest = max(highest, home);
    const mayWait = draw == 1 && (newToHome | newToColumn) & frame.talon;
    const sent = mayWait ? newToHome & (frame.locked | neededAtHome(frame)) : newToHome;
    const laid = mayWait ? newToColumn & (frame.locked | neededInColumn(frame, home)) : newToColumn;
    if (!offer(frame, home, sent, true, member.downs) || !offer(frame, home, laid, false, member.downs)) return false;
  }
  frame.leader = keyOf(frame, highest);
  return true;
}

/** Examines the frame that `descend` has prepared. Sets `answer` if its result is known, and otherwise pushes the frame. */
function enter(): Outcome {
  const frame = frameAt(depth);
  const floating = frame.isLoose ? START.talon : 0;
  countNodes(1);
  ascend(frame, floating, false);
  if (frame.home == ALL && !frame.isLoose) return Outcome.Solved;
  frame.entry = keyOf(frame, frame.home);
  answer = frame.isLoose && !frame.locked ? Known.Won : recall(frame.entry);
  if (answer != Known.Not) return Outcome.Running;
  frame.untried = frame.first = depth ? frameAt(depth - 1).untried + CHOICE_BYTES : CHOICES;
  if (frame.first >= CHOICES_END || !expand(frame, withinReach(frame), floating)) return Outcome.Stopped;
  if (frame.leader != frame.entry) answer = recall(frame.leader);
  if (answer == Known.Not) depth++;
  return Outcome.Running;
}

function leave(frame: Frame, known: Known): void {
  note(frame.entry, known);
  note(frame.leader, known);
  answer = known;
  depth--;
}

function keepWin(): void {
  openWin(depth);
  for (let index = 0; index < depth; index++) {
    memory.copy(changetype<usize>(winningChoice(index)), frameAt(index).untried, CHOICE_BYTES);
  }
}

export function beginVerdict(attempt: u32): void {
  isGuided = attempt > 0;
  salt = attempt > 1 ? mix(attempt) : 0;
  depth = 0;
  answer = Known.Not;
}

/**
 * Prepares the next frame on the stack: the start, the deepest frame's position in the loose game, or the position
 * after the deepest frame's next choice.
 */
function descend(): void {
  const next = frameAt(depth);
  if (!depth) {
    copy(START, next);
    next.isLoose = false;
    next.isUnchecked = isGuided;
    return;
  }
  const frame = frameAt(depth - 1);
  copy(frame, next);
  next.isLoose = frame.isLoose || frame.isUnchecked;
  if (frame.isUnchecked) next.talon = 0;
  else {
    frame.untried -= CHOICE_BYTES;
    apply(next, changetype<Choice>(frame.untried));
  }
  // Playing from the talon changes nothing in the loose game.
  next.isUnchecked = isGuided && !next.isLoose && next.locked != frame.locked;
}

/** Takes one step of the search. Returns `Stopped` when the memo is full. */
export function stepVerdict(): Outcome {
  if (isMemoFull()) return Outcome.Stopped;
  if (depth) {
    const frame = frameAt(depth - 1);
    if (frame.isUnchecked && answer != Known.Not) {
      frame.isUnchecked = false;
      if (answer == Known.Lost) frame.untried = frame.first;
    }
    const isWon = frame.isLoose && answer == Known.Won;
    if (isWon || frame.untried == frame.first) {
      leave(frame, isWon ? Known.Won : Known.Lost);
      return depth ? Outcome.Running : Outcome.Exhausted;
    }
  }
  descend();
  const outcome = enter();
  if (outcome == Outcome.Solved) keepWin();
  return outcome;
}
