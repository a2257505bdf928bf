import { buildersOn, FLOOR, has } from './cards';
import { offer, offerBases, offerCellsToEmpty, offerFromCells } from './moves';
import { moveOf } from './play';
import { nextHome } from './position';
import {
  COLUMNS,
  emptyColumns,
  freeCells,
  HELD,
  LOOSE,
  membersOf,
  read,
  TO_CELL,
  TO_HOME,
  topOf,
  TOPS,
  under,
} from './record';

/**
 * Lists the legal moves that short wins are made of, about half of all, and gives their number. A card takes a cell or
 * an empty column only if it has no base, and a run is split only to reach a card that can go home.
 */
export function listLikelyMoves(): u32 {
  const free = freeCells();
  const empty = emptyColumns();
  const reach = (free + 1) << popcnt(empty);
  const reachToEmpty = empty ? reach >> 1 : 0;
  const loose = read(LOOSE);
  const builders = buildersOn(read(TOPS));
  const homeward = nextHome();
  let length = offerFromCells(0);
  for (let column: u32 = 0; column < COLUMNS; column++) {
    let card = topOf(column);
    if (card == FLOOR) continue;
    const isGoing = u32(has(homeward, card));
    const isInTheWay = select(!has(builders, card), has(homeward, under(card)), has(loose, card));
    length = offer(
      length,
      moveOf(card, select(TO_HOME, TO_CELL, isGoing), 0),
      isGoing | (u32(free > 0) & u32(isInTheWay)),
    );
    const mayShift = builders & select(builders, loose, (membersOf(column) & homeward) != 0);
    for (let size: u32 = 1; size <= reach; size++, card = under(card)) {
      if (has(mayShift, card)) length = offerBases(length, card);
      const isWorthRoom = u32(!has(builders, card)) & (u32(has(loose, card)) | u32(has(homeward, under(card))));
      const fits = u32(size <= reachToEmpty) & u32(under(card) != FLOOR);
      length = offer(length, moveOf(card, ctz(empty), 0), fits & isWorthRoom);
      if (has(loose, card)) break;
    }
  }
  return offerCellsToEmpty(length, read(HELD) & ~(builders | homeward));
}
