import { basesOf, bit, buildersOn, FLOOR, has, lowest } from './cards';
import { moveOf } from './play';
import { nextHome } from './position';
import {
  COLUMNS,
  DUE,
  emptyColumns,
  freeCells,
  HELD,
  LOOSE,
  membersOf,
  pileOf,
  read,
  TO_CELL,
  TO_HOME,
  topOf,
  TOPS,
  under,
} from './record';

/** More than any position has: each card goes to at most two bases, an empty column, a cell and home. */
const MAX_MOVES: u32 = 256;
const MOVES: usize = memory.data(MAX_MOVES * 2, 2);

export function moveAt(index: u32): u32 {
  return load<u16>(index << 1, MOVES);
}

/** Adds a move to a list of `length` if `legal` is 1, without a branch, and gives the new length. */
function offer(length: u32, move: u32, legal: u32): u32 {
  store<u16>(length << 1, move, MOVES);
  return length + legal;
}

function offerFromCells(length: u32): u32 {
  const held = read(HELD);
  for (let cards = held & nextHome(); cards; cards &= cards - 1) {
    length = offer(length, moveOf(lowest(cards), TO_HOME, 0), 1);
  }
  for (let cards = held & buildersOn(read(TOPS)); cards; cards &= cards - 1) {
    length = offerBases(length, lowest(cards));
  }
  return length;
}

function offerCellsToEmpty(length: u32): u32 {
  for (let cards = emptyColumns() ? read(HELD) : 0; cards; cards &= cards - 1) {
    length = offer(length, moveOf(lowest(cards), ctz(emptyColumns()), 0), 1);
  }
  return length;
}

function offerBases(length: u32, card: u32): u32 {
  for (let bases = basesOf(card) & read(TOPS); bases; bases &= bases - 1) {
    length = offer(length, moveOf(card, pileOf(lowest(bases)), 0), 1);
  }
  return length;
}

/**
 * Lists every legal move, less those that only trade one cell or one empty column for another. Gives their number.
 * Proofs rest on this list being whole.
 */
export function listAllMoves(): u32 {
  const free = freeCells();
  const empty = emptyColumns();
  const reach = (free + 1) << popcnt(empty);
  const reachToEmpty = empty ? reach >> 1 : 0;
  const builders = buildersOn(read(TOPS));
  const homeward = nextHome();
  let length = offerFromCells(0);
  for (let column: u32 = 0; column < COLUMNS; column++) {
    let card = topOf(column);
    if (card == FLOOR) continue;
    length = offer(length, moveOf(card, TO_HOME, 0), has(homeward, card));
    length = offer(length, moveOf(card, TO_CELL, 0), u32(free > 0));
    for (let size: u32 = 1; size <= reach; size++, card = under(card)) {
      if (has(builders, card)) length = offerBases(length, card);
      length = offer(length, moveOf(card, ctz(empty), 0), u32(size <= reachToEmpty) & u32(under(card) != FLOOR));
      if (has(read(LOOSE), card)) break;
    }
  }
  return offerCellsToEmpty(length);
}

/** By column: the first card of the run on top, and its length. */
const HEADS: usize = memory.data(COLUMNS);
const SIZES: usize = memory.data(COLUMNS);

/**
 * Lists moves with a purpose: cards are parked in cells only on the way to a run that can move, a card that can go
 * home or be built on, or an empty column. Not every win can be reached through these.
 */
export function listCompoundMoves(): u32 {
  const free = freeCells();
  const empty = emptyColumns();
  const spare = popcnt(empty);
  const tops = read(TOPS);
  const loose = read(LOOSE) | bit(FLOOR);
  const homeward = nextHome();
  let waiting = read(HELD);
  let length = offerFromCells(0);
  // Moves that need no cell come first: they are the likeliest to be followed at once.
  for (let column: u32 = 0; column < COLUMNS; column++) {
    const top = topOf(column);
    let head = top;
    let size: u32 = 1;
    for (; !has(loose, head); size++) head = under(head);
    store<u8>(column, head, HEADS);
    store<u8>(column, size, SIZES);
    waiting |= bit(head);
    const bases = basesOf(head) & tops;
    length = offer(
      length,
      moveOf(head, pileOf(lowest(bases)), 0),
      u32(bases != 0) & u32(size <= (free + 1) << spare) & u32(top != FLOOR),
    );
    length = offer(length, moveOf(top, TO_HOME, 0), has(homeward, top));
  }
  for (let column: u32 = 0; column < COLUMNS; column++) {
    let head: u32 = load<u8>(column, HEADS);
    if (head == FLOOR) continue;
    let parks: u32 = load<u8>(column, SIZES);
    const others = ~membersOf(column);
    length = offer(
      length,
      moveOf(head, ctz(empty), 0),
      u32(empty != 0) & u32(parks * 2 <= (free + 1) << spare) & u32(under(head) != FLOOR),
    );
    while (parks <= free) {
      const top = under(head);
      const isLast = has(read(DUE) | bit(FLOOR), top);
      const isWanted = (buildersOn(bit(top)) & waiting & others) != 0;
      length = offer(length, moveOf(head, TO_CELL, parks - 1), u32(isLast) | u32(isWanted));
      if (isLast) break;
      let size: u32 = 1;
      for (head = top; !has(loose, head); size++) head = under(head);
      const bases = basesOf(head) & tops & others;
      length = offer(length, moveOf(top, TO_HOME, parks), has(homeward, top));
      length = offer(
        length,
        moveOf(head, pileOf(lowest(bases)), parks),
        u32(bases != 0) & u32(size <= (free - parks + 1) << spare),
      );
      parks += size;
    }
  }
  return offerCellsToEmpty(length);
}
