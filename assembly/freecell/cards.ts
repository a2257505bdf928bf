/*
 * A card is rank × 4 + suit, with ranks from 1 and suits in the order C D H S: 4 is the ace of clubs, 55 the king of
 * spades. A set of cards is a u64 with one bit for each, so a shift by 4 changes every card's rank by one.
 */
export const FLOOR: u32 = 0;
export const FIRST_CARD: u32 = 4;
export const CARD_END: u32 = 56;
export const RANKS: u32 = 13;
export const ONE_RANK: u64 = 4;

export const DECK: u64 = 0x00fffffffffffff0;
export const ACES_AND_TWOS: u64 = 0xff0;
/** Counted as home, so that an ace has a card to follow. */
export const RANK_ZERO: u64 = 0xf;
const CLUBS: u64 = 0x1111111111111111;
const BLACK_PAIR: u64 = 0b1001;
const RED_PAIR: u64 = 0b0110;

export function bit(card: u32): u64 {
  return (1 as u64) << card;
}

export function has(cards: u64, card: u32): bool {
  return ((cards >> card) & 1) != 0;
}

export function lowest(cards: u64): u32 {
  return ctz(cards) as u32;
}

export function highest(cards: u64): u32 {
  return 63 - (clz(cards) as u32);
}

export function count(cards: u64): u32 {
  return popcnt(cards) as u32;
}

export function rankOf(card: u32): u32 {
  return card >> 2;
}

/** The other colour's suits differ from a card's own in exactly one of the two suit bits. */
export function buildsOn(card: u32, base: u32): bool {
  return ((card + 4) ^ base) - 1 < 2;
}

/** The two cards that this one builds on. */
export function basesOf(card: u32): u64 {
  return bit((card + 4) ^ 1) | bit((card + 4) ^ 2);
}

export function lowerInSuit(card: u32): u64 {
  return (CLUBS << (card & 3)) & (bit(card) - 1);
}

/** Every card that builds on one of these. */
export function buildersOn(cards: u64): u64 {
  const black = (cards | (cards >> 3)) & CLUBS;
  const red = ((cards >> 1) | (cards >> 2)) & CLUBS;
  return (black * RED_PAIR + red * BLACK_PAIR) >> ONE_RANK;
}

/** Every card that one of these builds on. */
export function basesOfAll(cards: u64): u64 {
  return buildersOn(cards << (2 * ONE_RANK));
}

/** The cards that are in the set together with their twin of the same rank and colour. */
export function wholePairs(cards: u64): u64 {
  return (cards & (cards >> 3) & CLUBS) * BLACK_PAIR + ((cards >> 1) & (cards >> 2) & CLUBS) * RED_PAIR;
}

/** Swaps red pairs for black ones. The set must hold whole pairs only. */
export function otherColour(pairs: u64): u64 {
  return (pairs & CLUBS) * RED_PAIR + ((pairs >> 1) & CLUBS) * BLACK_PAIR;
}
