import { basesOf, basesOfAll, bit, buildersOn, count, DECK, FLOOR, highest, lowest } from './cards';
import { cardsAt, measureDepths, runsOver } from './depth';
import { offer, offerCellsToEmpty, offerFromCells } from './moves';
import { moveOf, PARKS_AT_DESTINATION } from './play';
import { nextHome } from './position';
import {
  COLUMNS,
  emptyColumns,
  freeCells,
  HELD,
  HOME,
  LOOSE,
  membersOf,
  pileOf,
  read,
  SMOTHERED,
  TO_CELL,
  TO_HOME,
  topOf,
  TOPS,
  under,
} from './record';

/*
 * Moves with a purpose: cards are parked in cells only on the way to a run that can move, a card that can go home or
 * be built on, or an empty column. Not every win can be reached through these. They are found in sets of cards, and not
 * by walking the columns, whose many branches cost more than all the rest of a search.
 */

/** By a number of runs: the cards that lie under fewer than that. */
const ABOVE: usize = memory.data(6 * 8, 8);

function above(runs: u32): u64 {
  return load<u64>(runs << 3, ABOVE);
}

function measureLayers(): void {
  const a = measureDepths(0);
  const b = measureDepths(16);
  const c = measureDepths(32);
  const d = measureDepths(48);
  const inColumns = DECK & ~(read(HOME) | read(HELD));
  let cards = cardsAt(0, a, b, c, d);
  store<u64>(8, cards & inColumns, ABOVE);
  store<u64>(16, (cards |= cardsAt(1, a, b, c, d)) & inColumns, ABOVE);
  store<u64>(24, (cards |= cardsAt(2, a, b, c, d)) & inColumns, ABOVE);
  store<u64>(32, (cards |= cardsAt(3, a, b, c, d)) & inColumns, ABOVE);
  store<u64>(40, (cards | cardsAt(4, a, b, c, d)) & inColumns, ABOVE);
}

/** How many cards must be parked to uncover the run that a card is in. */
function parksFor(card: u32): u32 {
  return count(membersOf(pileOf(card)) & above(runsOver(card)));
}

/** Whether `size` cards can still move together once `parks` cells are filled. */
function fits(parks: u32, size: u32): u32 {
  return u32((size as i32) <= ((freeCells() - parks + 1) as i32) << popcnt(emptyColumns()));
}

function offerRuns(length: u32, heads: u64): u32 {
  while (heads) {
    const head = highest(heads);
    heads ^= bit(head);
    const members = membersOf(pileOf(head));
    const parks = parksFor(head);
    const size = count(members & above(runsOver(head) + 1)) - parks;
    const bases = basesOf(head) & read(TOPS) & ~members;
    length = offer(length, moveOf(head, pileOf(lowest(bases)), parks), u32(bases != 0) & fits(parks, size));
  }
  return length;
}

function offerHome(length: u32, cards: u64): u32 {
  for (; cards; cards &= cards - 1) {
    const card = lowest(cards);
    const runs = runsOver(card);
    // Within a run, the cards on this one are the lower ones.
    const parks = count(membersOf(pileOf(card)) & (above(runs) | (above(runs + 1) & (bit(card) - 1))));
    length = offer(length, moveOf(card, TO_HOME, parks), u32(parks <= freeCells()));
  }
  return length;
}

/** Uncovers a base, and lays on it a card from a cell or else a run from another column. */
function offerBuriedBases(length: u32, bases: u64, heads: u64): u32 {
  for (; bases; bases &= bases - 1) {
    const base = lowest(bases);
    const parks = parksFor(base);
    const builders = buildersOn(bit(base));
    const held = builders & read(HELD);
    const waiting = select(held, builders & heads & ~membersOf(pileOf(base)), held != 0);
    const card = lowest(waiting);
    const size = select(1, count(membersOf(pileOf(card) & (COLUMNS - 1)) & above(1)), held != 0);
    length = offer(
      length,
      moveOf(card, pileOf(base), parks) | PARKS_AT_DESTINATION,
      u32(waiting != 0) & fits(parks, size),
    );
  }
  return length;
}

function offerToEmpty(length: u32, heads: u64): u32 {
  while (heads) {
    const head = highest(heads);
    heads ^= bit(head);
    const size = count(membersOf(pileOf(head)) & above(1));
    length = offer(length, moveOf(head, ctz(emptyColumns()), 0), fits(0, size * 2) & u32(under(head) != FLOOR));
  }
  return length;
}

function offerClearings(length: u32): u32 {
  for (let column: u32 = 0; column < COLUMNS; column++) {
    const parks = count(membersOf(column)) - 1;
    length = offer(length, moveOf(topOf(column), TO_CELL, parks), u32(parks < freeCells()));
  }
  return length;
}

/**
 * Lists the compound moves, and gives their number. Those that need no cell come first, as the likeliest to be followed.
 * Only a `thorough` list digs for a base, clears a column into the cells, or lays there a card that nothing waits for. Such
 * moves would make a third of all positions, and few wins need one.
 */
export function listCompoundMoves(thorough: bool): u32 {
  measureLayers();
  const within = above(freeCells() + 1);
  const heads = read(LOOSE) & above(1);
  const movable = read(LOOSE) & buildersOn(read(TOPS)) & within;
  const wanted = basesOfAll(heads | read(HELD));
  let length = offerFromCells(0);
  length = offerRuns(length, movable & heads);
  length = offerHome(length, nextHome() & within);
  length = offerRuns(length, movable & ~heads);
  if (emptyColumns()) length = offerToEmpty(length, heads & ~movable);
  length = offerCellsToEmpty(length, read(HELD) & select(DECK, wanted, thorough));
  return thorough ? offerClearings(offerBuriedBases(length, wanted & read(SMOTHERED) & within, heads)) : length;
}
