import { beneath, breaksIn, isBreak, isHidden, hiddenIn, KING, topOf, valueOf, weights } from './position';

/*
 * A position's score is a sum of costs: for each card, by the one that it lies on; for each column, by how far it is
 * from being empty; and for each move made. So a move's worth is known without making it.
 */

/** Each is a signed byte of the input. */
export const enum Weight {
  /** In units of WIDTH_UNIT positions. */
  Width,
  Move,
  OtherSuit,
  Break,
  /** More for a card on a lower one, and more again for each rank between them. */
  Inversion,
  InversionGap,
  /** For a card on the bare table, and more for each rank that it is below a king. */
  Ground,
  GroundGap,
  Hidden,
  LastHidden,
  Empty,
  /** For a column with no break, with one, and with two. */
  Breaks0,
  Breaks1,
  Breaks2,
  Finished,
  KingOnCard,
  /** For each rank of a card that lies on a card, but not on the next of its suit. */
  BreakRank,
  Count,
}

const PAIRS: usize = memory.data((64 * 64) << 1);

export function weightOf(weight: Weight): i32 {
  return load<i8>(weights + weight);
}

/** Lowers the cost of a move by a quarter: where wins are hard to find, a long one will do. */
export function careLessForLength(): void {
  store<i8>(weights + Weight.Move, weightOf(Weight.Move) - (weightOf(Weight.Move) >> 2));
}

function priceOf(base: i32, value: i32): i32 {
  const rank = value & 15;
  const rise = rank - (base & 15);
  if (!base) return weightOf(Weight.Ground) + ((weightOf(Weight.GroundGap) * (KING - rank)) >> 2);
  if (base == value + 1) return 0;
  const byRank = (weightOf(Weight.BreakRank) * rank) >> 2;
  if (rise == -1) return weightOf(Weight.OtherSuit) + byRank;
  const inversion = rise >= 0 ? weightOf(Weight.Inversion) + ((weightOf(Weight.InversionGap) * rise) >> 2) : 0;
  return weightOf(Weight.Break) + byRank + inversion + (rank == KING ? weightOf(Weight.KingOnCard) : 0);
}

export function readWeights(): void {
  for (let pair = 0; pair < 64 * 64; pair++) store<i16>(PAIRS + (pair << 1), priceOf(pair >> 6, pair & 63));
}

export function pairCost(base: u32, card: u32): i32 {
  return load<i16>(PAIRS + (((valueOf(base) << 6) | valueOf(card)) << 1));
}

function columnCost(top: u32, breaks: i32): i32 {
  return !top ? weightOf(Weight.Empty) : breaks > 2 ? 0 : weightOf(Weight.Breaks0 + breaks);
}

/** What the score gains when a card, with the run on it, leaves its column. */
export function liftCost(position: usize, column: u32, head: u32): i32 {
  const base = beneath(position, head);
  const breaks = breaksIn(position, column);
  const turned = isHidden(position, column, base)
    ? weightOf(Weight.Hidden) + (hiddenIn(position, column) == 1 ? weightOf(Weight.LastHidden) : 0)
    : 0;
  return columnCost(base, breaks - isBreak(base, head)) - columnCost(head, breaks) - pairCost(base, head) - turned;
}

/** And when it is laid on another. */
export function layCost(position: usize, column: u32, head: u32): i32 {
  const base = topOf(position, column);
  const breaks = breaksIn(position, column);
  return columnCost(head, breaks + isBreak(base, head)) - columnCost(base, breaks) + pairCost(base, head);
}
