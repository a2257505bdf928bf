import { LEVELS, PLACES } from './record';

/* How deep each card lies, counted in runs, for sixteen cards at a time. What it gives for a card at home means nothing. */
const DEPTH: usize = memory.data(80, 16);

/** A card's level has four bits. Only a made-up board has a column of more runs, and no move adds to them. */
export function isMeasurable(): bool {
  return !v128.any_true(i8x16.gt_u(v128.load(LEVELS), i8x16.splat(15)));
}

/** Measures the cards from `first` on. A card in a cell comes out as 15. */
export function measureDepths(first: usize): v128 {
  const places = v128.load(first, PLACES);
  const levels = i8x16.swizzle(v128.load(LEVELS), v128.and(places, i8x16.splat(15)));
  const depths = v128.and(i8x16.sub(levels, i16x8.shr_u(places, 4)), i8x16.splat(15));
  v128.store(first, i8x16.swizzle(i8x16(0, 1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6), depths), DEPTH);
  return depths;
}

/** How many runs lay on a card's own when it was measured, up to 5; 6 for a card in a cell. */
export function runsOver(card: u32): u32 {
  return load<u8>(card, DEPTH);
}

function lanesAt(depths: v128, depth: v128): u64 {
  return i8x16.bitmask(i8x16.eq(depths, depth)) as u32 as u64;
}

/** The cards at one depth, from the four measurements that make up the deck. */
export function cardsAt(depth: u32, a: v128, b: v128, c: v128, d: v128): u64 {
  const wanted = i8x16.splat(depth as i8);
  return lanesAt(a, wanted) | (lanesAt(b, wanted) << 16) | (lanesAt(c, wanted) << 32) | (lanesAt(d, wanted) << 48);
}
