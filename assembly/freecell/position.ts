import { mix } from '../shared/mix';
import {
  ACES_AND_TWOS,
  basesOf,
  bit,
  buildsOn,
  CARD_END,
  count,
  DECK,
  FLOOR,
  lowerInSuit,
  lowest,
  ONE_RANK,
  otherColour,
  RANK_ZERO,
  rankOf,
  RANKS,
  wholePairs,
} from './cards';
import { COVER_ROWS, highLanes, LIE_ROWS, lowLanes } from './network';
import {
  BLOCKERS,
  COLUMNS,
  coverOf,
  describe,
  DUE,
  emptyColumns,
  freeCells,
  HASH,
  HELD,
  HOME,
  levelOf,
  lieOf,
  LOOSE,
  membersOf,
  read,
  RECORD,
  RECORD_BYTES,
  setEmptyColumns,
  setFreeCells,
  setLevel,
  setMembers,
  setPlace,
  setTop,
  SMOTHERED,
  SUM,
  TO_CELL,
  toggle,
  topOf,
  TOPS,
  under,
  write,
} from './record';

/** What lies "under" a card in a cell, for hashing. */
const IN_CELL: u32 = 1;
/** The level of the cells as a pile, which makes their cards' depth stand out. */
const CELL_LEVEL: u32 = 15;

// How a card lies. BUILT and DROPPED each span three: covering no lower card, a lower one, a lower one of its suit.
const ON_FLOOR: u32 = 0;
const BUILT: u32 = 1;
const DROPPED: u32 = 4;
const HELD_IN_CELL: u32 = 7;

// A card's tie to the cards below it.
const ON_ITS_BASE: u32 = 0;
const UNTIED: u32 = 1;
const OVER_ITS_BASE: u32 = 2;

/** One random key for each card and what it lies on, so the order of columns and cells never changes a hash. */
const KEYS: usize = memory.data(CARD_END * 64 * 8, 64);

for (let index: u32 = 0; index < CARD_END * 64; index++) store<u64>(index << 3, mix(mix(index + 1)), KEYS);

function toggleKey(card: u32, base: u32): void {
  toggle(HASH, load<u64>(((card << 6) | base) << 3, KEYS));
}

function enter(card: u32, base: u32, lie: u32, cover: u32): void {
  describe(card, base, lie, cover);
  toggleKey(card, base);
  v128.store(SUM, i16x8.add(v128.load(SUM), i16x8.add(lowLanes(lie), lowLanes(cover))));
  v128.store(SUM, i16x8.add(v128.load(SUM, 16), i16x8.add(highLanes(lie), highLanes(cover))), 16);
}

function leave(card: u32): void {
  const lie = lieOf(card);
  const cover = coverOf(card);
  toggleKey(card, under(card));
  v128.store(SUM, i16x8.sub(v128.load(SUM), i16x8.add(lowLanes(lie), lowLanes(cover))));
  v128.store(SUM, i16x8.sub(v128.load(SUM, 16), i16x8.add(highLanes(lie), highLanes(cover))), 16);
}

/** Notes that `card` now lies, or no longer lies, on `base`. Gives 1 if it starts a run there. */
function toggleLink(card: u32, base: u32, column: u32): u32 {
  const built = buildsOn(card, base);
  toggle(TOPS, (bit(card) | bit(base)) & DECK);
  toggle(LOOSE, u64(!built) << card);
  toggle(SMOTHERED, u64(!built) << base);
  setMembers(column, membersOf(column) ^ bit(card));
  setEmptyColumns(emptyColumns() ^ (u32(base == FLOOR) << column));
  return u32(!built);
}

export function push(card: u32, column: u32): void {
  const base = topOf(column);
  const below = membersOf(column);
  const loose = toggleLink(card, base, column);
  const level = levelOf(column) + loose;
  setTop(column, card);
  setLevel(column, level);
  setPlace(card, column, level);

  const rank = rankOf(card);
  const lowestBelow = rankOf(lowest(below));
  const covers = lowestBelow < rank;
  toggle(BLOCKERS, u64(covers) << card);
  const manner = BUILT + loose * (DROPPED - BUILT) + u32(covers) + u32((below & lowerInSuit(card)) != 0);
  const tie = ON_ITS_BASE + loose * (UNTIED + u32((below & basesOf(card)) != 0) * (OVER_ITS_BASE - UNTIED));
  const lie = LIE_ROWS + select(ON_FLOOR, manner, base == FLOOR) * RANKS + rank - 1;
  enter(card, base, lie, COVER_ROWS + tie * RANKS + select(lowestBelow, 0, covers));
}

export function pop(column: u32): u32 {
  const card = topOf(column);
  const base = under(card);
  setTop(column, base);
  setLevel(column, levelOf(column) - toggleLink(card, base, column));
  write(BLOCKERS, read(BLOCKERS) & ~bit(card));
  leave(card);
  return card;
}

export function hold(card: u32): void {
  toggle(HELD, bit(card));
  setFreeCells(freeCells() - 1);
  setPlace(card, TO_CELL, 0);
  enter(card, IN_CELL, LIE_ROWS + HELD_IN_CELL * RANKS + rankOf(card) - 1, COVER_ROWS + UNTIED * RANKS);
}

export function release(card: u32): void {
  toggle(HELD, bit(card));
  setFreeCells(freeCells() + 1);
  leave(card);
}

export let wide: bool = false;

/** The cards that fit their foundations. */
export function nextHome(): u64 {
  return (read(HOME) << ONE_RANK) & ~read(HOME);
}

/**
 * Windows sends a card home once both cards that could build on it are there. Raymond's wider rule is also safe: those
 * two need only be able to go home, and so must whatever could build on them.
 */
export function setHome(home: u64): void {
  write(HOME, home);
  const pairs = wholePairs(home);
  const others = otherColour(pairs);
  const windows = ACES_AND_TWOS | (others << ONE_RANK);
  const raymond = (others << (2 * ONE_RANK)) & (pairs << (3 * ONE_RANK));
  write(DUE, nextHome() & select(windows | raymond, windows, wide));
}

export function isWon(): bool {
  return read(HOME) == (DECK | RANK_ZERO);
}

/**
 * Whether there is a cell or an empty column for every blocker. Then the game is won: the lowest card that is out can
 * always go home, only its equals and blockers lie on it, and a card that has been set aside blocks nothing.
 */
export function isAsGoodAsWon(): bool {
  return count(read(BLOCKERS)) <= freeCells() + popcnt(emptyColumns());
}

export const END_OF_PILE: u32 = 0;

/**
 * The host writes a position here: the number of cells, then each column's cards from the floor up and last the cards
 * in cells, each of those nine lists closed by END_OF_PILE. Cards that are left out are home.
 */
export const INPUT: usize = memory.data(64);

/** Takes the host's position in hand, under the Windows rule or the wider one. */
export function setUp(wideRule: bool): void {
  wide = wideRule;
  memory.fill(RECORD, 0, RECORD_BYTES);
  setFreeCells(load<u8>(INPUT));
  setEmptyColumns((1 << COLUMNS) - 1);
  setLevel(TO_CELL, CELL_LEVEL);
  let home = DECK | RANK_ZERO;
  for (let pile: u32 = 0, at = INPUT + 1; pile <= TO_CELL; at++) {
    const card: u32 = load<u8>(at);
    if (card == END_OF_PILE) {
      pile++;
      continue;
    }
    home ^= bit(card);
    if (pile == TO_CELL) hold(card);
    else push(card, pile);
  }
  setHome(home);
}
