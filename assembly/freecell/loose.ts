import { Known, note, recall } from '../shared/memo';
import { mix } from '../shared/mix';
import {
  ACES_AND_TWOS,
  bit,
  buildersOn,
  count,
  DECK,
  FLOOR,
  highest,
  lowest,
  ONE_RANK,
  otherColour,
  wholePairs,
} from './cards';
import { COLUMNS, freeCells, HELD, HOME, LOOSE, read, under } from './record';

/*
 * The loose game is an easier FreeCell with far fewer positions. A card is `stuck` while it lies on one that it does not
 * build on. No move makes a card stuck, so the stuck cards, and all that they bury, lie as they did at the start. A loose
 * position is only the stuck cards and the foundations: all other cards may be rearranged at will.
 *
 * Any real win can be made card by card. Each of its moves that frees a stuck card, or sends a card home, shows an
 * arrangement in which that card is uncovered and every other has a place, so it is a loose move too. Its other moves
 * change nothing here. So what is lost in the loose game is lost in the real one.
 */

/** By stuck card: all that lies beneath it. */
const BURIED: usize = memory.data(56 << 3, 8);

class Frame {
  stuck!: u64;
  home!: u64;
  /** The cards whose moves have yet to be tried. */
  toHome!: u64;
  toFree!: u64;
}

/** Each card is freed once at most, and goes home once. */
const FRAMES: usize = memory.data((2 * 52 + 1) << 5, 8);

let depth: i32 = 0;
let stuckAtStart: u64 = 0;
let cells: i32 = 0;

function frameAt(index: i32): Frame {
  return changetype<Frame>(FRAMES + (index << 5));
}

function hashOf(stuck: u64, home: u64): u64 {
  return mix(mix(home) ^ stuck) & ~1;
}

function buriedBy(stuck: u64): u64 {
  let buried: u64 = 0;
  for (let cards = stuck; cards; cards &= ~(bit(lowest(cards)) | buried))
    buried |= load<u64>(lowest(cards) << 3, BURIED);
  return buried;
}

/**
 * Whether each of some cards can have a place: on one of the `bases`, in an empty column or in a cell, where it is no base.
 * The highest card without a base must take one of those two. Twins are alike, unless only one of them is a base.
 */
function canPlace(cards: u64, bases: u64, columns: i32, free: i32): bool {
  const without = cards & ~buildersOn(bases);
  const rivals = wholePairs(cards) & ~without & ~buildersOn(wholePairs(bases));
  const homeless = (count(without) + (count(rivals) >> 1)) as i32;
  if (homeless <= columns || homeless > columns + free) return homeless <= columns;
  const first = highest(without | rivals);
  const twins = cards & (bit(first) | bit(first ^ 3));
  const forColumn = bit(lowest(twins & bases ? twins & bases : twins));
  const forCell = bit(lowest(twins & ~bases ? twins & ~bases : twins));
  if (columns && canPlace(cards ^ forColumn, bases, columns - 1, free)) return true;
  return free > 0 && canPlace(cards ^ forCell, bases & ~forCell, columns, free - 1);
}

/** Sends home what the Windows rule does in the real game. Nothing can lie on such a card, so it is always uncovered. */
function settle(frame: Frame): u64 {
  while (true) {
    const home = frame.home;
    const shown = DECK & ~home & ~buriedBy(frame.stuck);
    const due = shown & (home << ONE_RANK) & (ACES_AND_TWOS | (otherColour(wholePairs(home)) << ONE_RANK));
    if (!due) return shown;
    frame.home |= due;
    frame.stuck &= ~due;
  }
}

/** Looks at the position in the frame past the deepest. Unless it has an answer, that frame becomes the deepest. */
function enter(): Known {
  const frame = frameAt(depth);
  const shown = settle(frame);
  const known = frame.stuck ? recall(hashOf(frame.stuck, frame.home)) : Known.Won;
  if (known != Known.Not) return known;
  frame.toHome = shown & (frame.home << ONE_RANK);
  frame.toFree = shown & frame.stuck;
  depth++;
  return Known.Not;
}

/** Tries the next move of the deepest position. */
function tryMove(frame: Frame): Known {
  const goesHome = frame.toHome != 0;
  const card = bit(lowest(goesHome ? frame.toHome : frame.toFree));
  if (goesHome) frame.toHome ^= card;
  else frame.toFree ^= card;
  const shown = DECK & ~frame.home & ~buriedBy(frame.stuck);
  const placed = (shown & ~frame.stuck) | (goesHome ? 0 : card);
  if (!canPlace(placed, shown ^ card, COLUMNS - count(shown & frame.stuck), cells)) return Known.Lost;
  const next = frameAt(depth);
  next.stuck = frame.stuck & ~card;
  next.home = frame.home | (goesHome ? card : 0);
  return enter();
}

function stuckInHand(): u64 {
  let stuck = read(LOOSE) & stuckAtStart;
  for (let cards = stuck; cards; cards &= cards - 1) if (under(lowest(cards)) == FLOOR) stuck ^= bit(lowest(cards));
  return stuck;
}

/** Takes the position in hand as the start. */
export function openLoose(): void {
  cells = freeCells() + count(read(HELD));
  depth = 0;
  stuckAtStart = read(LOOSE);
  stuckAtStart = stuckInHand();
  for (let cards = stuckAtStart; cards; cards &= cards - 1) {
    let buried: u64 = 0;
    for (let card = under(lowest(cards)); card != FLOOR; card = under(card)) buried |= bit(card);
    store<u64>(lowest(cards) << 3, buried, BURIED);
  }
}

/** Whether the position in hand is already known to be lost. */
export function isKnownLost(): bool {
  return recall(hashOf(stuckInHand(), read(HOME))) == Known.Lost;
}

/** Takes one step of a depth-first search from the position in hand. */
export function stepLoose(): Known {
  if (!depth) {
    frameAt(0).stuck = stuckInHand();
    frameAt(0).home = read(HOME);
    return enter();
  }
  const frame = frameAt(depth - 1);
  if (!(frame.toHome | frame.toFree)) {
    note(hashOf(frame.stuck, frame.home), Known.Lost);
    return --depth ? Known.Not : Known.Lost;
  }
  if (tryMove(frame) != Known.Won) return Known.Not;
  while (depth) note(hashOf(frameAt(--depth).stuck, frameAt(depth).home), Known.Won);
  return Known.Won;
}
