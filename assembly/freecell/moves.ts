import { basesOf, bit, buildersOn, FLOOR, has, lowest } from './cards';
import { moveOf } from './play';
import { nextHome } from './position';
import {
  COLUMNS,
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
export function offer(length: u32, move: u32, legal: u32): u32 {
  store<u16>(length << 1, move, MOVES);
  return length + legal;
}

export function offerFromCells(length: u32): u32 {
  const held = read(HELD);
  for (let cards = held & nextHome(); cards; cards &= cards - 1) {
    length = offer(length, moveOf(lowest(cards), TO_HOME, 0), 1);
  }
  for (let cards = held & buildersOn(read(TOPS)); cards; cards &= cards - 1) {
    length = offerBases(length, lowest(cards));
  }
  return length;
}

export function offerCellsToEmpty(length: u32, held: u64): u32 {
  for (let cards = emptyColumns() ? held : 0; cards; cards &= cards - 1) {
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
 *
 * `likelyOnly` keeps the half that short wins are made of: a card takes a cell or an empty column only if it has no
 * base, and a run is split only to reach a card that can go home.
 */
export function listSingleMoves(likelyOnly: bool): u32 {
  const free = freeCells();
  const empty = emptyColumns();
  const reach = (free + 1) << popcnt(empty);
  const reachToEmpty = empty ? reach >> 1 : 0;
  const loose = read(LOOSE);
  const builders = buildersOn(read(TOPS));
  const homeward = nextHome();
  const anyway = u32(!likelyOnly);
  let length = offerFromCells(0);
  for (let column: u32 = 0; column < COLUMNS; column++) {
    let card = topOf(column);
    if (card == FLOOR) continue;
    const isGoing = has(homeward, card);
    const isInTheWay = select(!has(builders, card), has(homeward, under(card)), has(loose, card));
    length = offer(length, moveOf(card, TO_HOME, 0), u32(isGoing));
    length = offer(length, moveOf(card, TO_CELL, 0), u32(free > 0) & (anyway | (u32(!isGoing) & u32(isInTheWay))));
    const mayShift = select(builders, builders & loose, anyway | u32((membersOf(column) & homeward) != 0));
    // With no empty column, a run that has no card to shift need not be walked.
    if (!empty && !(mayShift & select(bit(card), membersOf(column), has(loose, card)))) continue;
    for (let size: u32 = 1; size <= reach; size++, card = under(card)) {
      if (has(mayShift, card)) length = offerBases(length, card);
      const isWorthRoom = u32(!has(builders, card)) & (u32(has(loose, card)) | u32(has(homeward, under(card))));
      const fits = u32(size <= reachToEmpty) & u32(under(card) != FLOOR);
      length = offer(length, moveOf(card, ctz(empty), 0), fits & (anyway | isWorthRoom));
      if (has(loose, card)) break;
    }
  }
  return offerCellsToEmpty(length, read(HELD) & ~select(builders | homeward, 0, likelyOnly));
}
