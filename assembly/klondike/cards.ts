/*
 * A set of cards is 52 bits, four for each rank from the aces up:
 *
 *   ranks A 3 5 …   bit 0 ♣   1 ♠   2 ♦   3 ♥
 *   ranks 2 4 6 …   bit 0 ♦   1 ♥   2 ♣   3 ♠
 *
 * The two cards of the same rank and colour are twins, and make a pair. The pair that a card can lie on is four bits
 * higher. `home` is the set of cards on the foundations.
 */

export const ALL: u64 = 0xfffffffffffff;
export const KINGS: u64 = 0xf000000000000;
export const CLUBS: u64 = 0x1414141414141;
export const DIAMONDS: u64 = 0x4141414141414;

const FIRST_TWINS: u64 = 0x5555555555555;
const LOW_PAIRS: u64 = 0x3333333333333;

export function bit(card: u32): u64 {
  return (1 as u64) << card;
}

export function lowestOf(cards: u64): u32 {
  return ctz(cards) as u32;
}

export function sizeOf(cards: u64): i32 {
  return popcnt(cards) as i32;
}

/** The cards, and their twins. */
export function pairsOf(cards: u64): u64 {
  return ((cards | (cards >> 1)) & FIRST_TWINS) * 3;
}

/** One card from each pair in the set: the lower bit, if the set has both twins. */
export function oneOfEach(cards: u64): u64 {
  return cards & ~((cards & FIRST_TWINS) << 1);
}

/** Counts each pair's cards in unary: its low bit is set if the set has either twin, and both bits if it has both. */
export function tallyOf(cards: u64): u64 {
  return ((cards | (cards >> 1)) & FIRST_TWINS) | ((cards & (cards >> 1) & FIRST_TWINS) << 1);
}

function swapPairs(cards: u64): u64 {
  return ((cards & LOW_PAIRS) << 2) | ((cards >> 2) & LOW_PAIRS);
}

function swapTwins(cards: u64): u64 {
  return ((cards & FIRST_TWINS) << 1) | ((cards >> 1) & FIRST_TWINS);
}

export function suitOf(card: u32): u64 {
  return (CLUBS & bit(card & ~1) ? CLUBS : DIAMONDS) << (card & 1);
}

/** The cards that the foundations take next. */
export function nextHome(home: u64): u64 {
  return ((swapPairs(home) << 4) | 0xf) & ~home & ALL;
}

/** For each card, the one before it in its suit. */
export function previousHome(cards: u64): u64 {
  return swapPairs(cards) >> 4;
}

export function topsOf(home: u64): u64 {
  return home & ~previousHome(home);
}

/**
 * The cards whose rank is at most 2 above both foundations of the other colour, and at most 3 above the other
 * foundation of their own colour. Blake and Gent prove that such a card can go home at once, and need never come back.
 * That does not hold for a card of the stock in draw 3.
 */
export function safeCards(home: u64): u64 {
  const crossed = swapPairs(home);
  return (((crossed & swapTwins(crossed)) << 8) | 0xff) & ((swapTwins(crossed) << 12) | 0xfff);
}
