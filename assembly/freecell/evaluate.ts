import { buildersOn, DECK, lowest, rankOf } from './cards';
import {
  CHANCE_COUNTS,
  CHANCE_ROWS,
  DEPTHS,
  highLanes,
  lowLanes,
  NEEDED_ROWS,
  OUTPUT_ROW,
  PROGRESS_ROWS,
  ROOM_ROWS,
} from './network';
import { cardsAt, measureDepths, runsOver } from './depth';
import { nextHome } from './position';
import { emptyColumns, freeCells, HELD, HOME, LOOSE, read, SUM, TOPS } from './record';

/** The tuner's build notes which rows of the whole position were added. A card's own two are in the record. */
export const NOTED_ROWS: usize = memory.data(64, 4);
export let notedRows: u32 = 0;

function chance(kind: u32, cards: u64): u32 {
  return CHANCE_ROWS + kind * CHANCE_COUNTS + min(popcnt(cards) as u32, CHANCE_COUNTS - 1);
}

function needed(order: u32, cards: u64): u32 {
  return NEEDED_ROWS + order * DEPTHS + runsOver(lowest(cards));
}

function withoutLowest(cards: u64): u64 {
  return cards & (cards - 1);
}

function note(row: u32): void {
  store<u16>(notedRows++ << 1, row, NOTED_ROWS);
}

function addLow(sum: v128, first: u32, second: u32, third: u32): v128 {
  if (isDefined(TRAINING)) {
    note(first);
    note(second);
    note(third);
  }
  return i16x8.add(i16x8.add(sum, lowLanes(first)), i16x8.add(lowLanes(second), lowLanes(third)));
}

function addHigh(sum: v128, first: u32, second: u32, third: u32): v128 {
  return i16x8.add(i16x8.add(sum, highLanes(first)), i16x8.add(highLanes(second), highLanes(third)));
}

/** Scores the position in hand, which must not be won. Lower is better. */
export function evaluate(): i32 {
  const a = measureDepths(0);
  const b = measureDepths(16);
  const c = measureDepths(32);
  const d = measureDepths(48);
  if (isDefined(TRAINING)) notedRows = 0;
  const held = read(HELD);
  const out = DECK & ~read(HOME);
  const placeNow = buildersOn(read(TOPS));

  // Written out three rows at a time: as loops, these sums take twice as long.
  let first = ROOM_ROWS + freeCells() * 4 + min(popcnt(emptyColumns()), 3);
  let second = PROGRESS_ROWS + rankOf(lowest(out)) - 1;
  let third = chance(0, held & placeNow);
  let low = addLow(v128.load(SUM), first, second, third);
  let high = addHigh(v128.load(SUM, 16), first, second, third);

  const movable = read(LOOSE) & placeNow;
  first = chance(1, movable & cardsAt(0, a, b, c, d));
  second = chance(2, movable & cardsAt(1, a, b, c, d));
  third = chance(3, (read(TOPS) | held) & nextHome());
  low = addLow(low, first, second, third);
  high = addHigh(high, first, second, third);

  let left = out;
  first = needed(0, left);
  second = needed(1, (left = withoutLowest(left)));
  third = needed(2, (left = withoutLowest(left)));
  low = addLow(low, first, second, third);
  high = addHigh(high, first, second, third);

  first = needed(3, (left = withoutLowest(left)));
  second = needed(4, (left = withoutLowest(left)));
  third = needed(5, withoutLowest(left));
  low = addLow(low, first, second, third);
  high = addHigh(high, first, second, third);

  let total = i32x4.add(
    i32x4.dot_i16x8_s(i16x8.max_s(low, i16x8(i16.MIN_VALUE, 0, 0, 0, 0, 0, 0, 0)), lowLanes(OUTPUT_ROW)),
    i32x4.dot_i16x8_s(i16x8.max_s(high, i16x8.splat(0)), highLanes(OUTPUT_ROW)),
  );
  total = i32x4.add(total, i32x4.shuffle(total, total, 2, 3, 0, 1));
  return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
}
