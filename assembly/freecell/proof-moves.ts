import { basesOf, bit, FLOOR, has, lowest } from './cards';
import { offer, offerCellsToEmpty, offerFromCells } from './moves';
import { moveOf, PARKS_AT_DESTINATION } from './play';
import { nextHome } from './position';
import { COLUMNS, emptyColumns, freeCells, HELD, LOOSE, pileOf, read, TO_CELL, TO_HOME, topOf, under } from './record';

/*
 * The moves of a proof. Parking a card that lies on its base can be taken back at once, so it is never a move of its own.
 *
 * No win is lost by that. In a win, put off each such parking past every move that leaves its column alone: that move
 * only has more room, and the cell is still free after it. The parking then stands just before a move from its column,
 * or onto it. Before a run moves, it is needless: the run could have moved whole, and the parking been done after. That
 * leaves the moves listed here: parkings, and then a card that goes home, the first card of a run that goes to a cell, or
 * a card that is laid on what they uncover.
 *
 * For the same reason the search puts every card that it can from the cells on a base: see `settle`.
 */

/** By card: how many lie on it, for those in the last run of a column. */
const COVERED: usize = memory.data(64);

function coverOn(card: u32): u32 {
  return load<u8>(card, COVERED);
}

/** The cards of the columns' last runs that the free cells are enough to uncover. */
function measureRuns(): u64 {
  let reachable: u64 = 0;
  for (let column: u32 = 0; column < COLUMNS; column++) {
    for (let card = topOf(column), cover: u32 = 0; card != FLOOR && cover <= freeCells(); card = under(card), cover++) {
      store<u8>(card, cover, COVERED);
      reachable |= bit(card);
      if (has(read(LOOSE), card)) break;
    }
  }
  return reachable;
}

/** Offers a run of `size` cards to each of its bases that can be uncovered with room left to move it. */
function offerBases(length: u32, card: u32, size: u32, bases: u64): u32 {
  for (; bases; bases &= bases - 1) {
    const parks = coverOn(lowest(bases));
    const fits = size <= (freeCells() - parks + 1) << popcnt(emptyColumns());
    length = offer(length, moveOf(card, pileOf(lowest(bases)), parks) | PARKS_AT_DESTINATION, u32(fits));
  }
  return length;
}

/** Lists the moves, and gives their number. */
export function listProofMoves(): u32 {
  const free = freeCells();
  const empty = emptyColumns();
  const reach = (free + 1) << popcnt(empty);
  const reachable = measureRuns();
  let length = offerFromCells(0);
  for (let held = read(HELD); held; held &= held - 1) {
    length = offerBases(length, lowest(held), 1, basesOf(lowest(held)) & reachable);
  }
  for (let cards = reachable & nextHome(); cards; cards &= cards - 1) {
    length = offer(length, moveOf(lowest(cards), TO_HOME, coverOn(lowest(cards))), 1);
  }
  for (let column: u32 = 0; column < COLUMNS; column++) {
    for (let card = topOf(column), size: u32 = 1; card != FLOOR && size <= reach; card = under(card), size++) {
      length = offerBases(length, card, size, basesOf(card) & reachable & ~bit(under(card)));
      length = offer(
        length,
        moveOf(card, ctz(empty), 0),
        u32(empty != 0 && size << 1 <= reach && under(card) != FLOOR),
      );
      if (!has(read(LOOSE), card)) continue;
      length = offer(length, moveOf(card, TO_CELL, size - 1), u32(size <= free));
      break;
    }
  }
  return offerCellsToEmpty(length, read(HELD));
}
