import { mix } from '../shared/mix';

/*
 * Each card has a number of its own, from 1, and a value: 16 × suit + rank. A position says what each card lies on, so
 * a move changes only a few bytes.
 *
 *   0     10 × 8   each column's hash
 *   80    10       its last card; 0 if it is empty
 *   90    10       how many of its cards lie face down
 *   100   10       how many of its cards lie on one that is not one rank higher
 *   110   105      for each card, the one beneath it; 0 for the table
 *   215 …          the fields of the class
 */
const TOPS: usize = 80;
const HIDDEN: usize = 90;
const BREAKS: usize = 100;
const BENEATH: usize = 110;
const FIELDS: usize = 216;
export const POSITION_BYTES: u32 = 232;

export class Fields {
  /** The lower, the better: see evaluate.ts. */
  score!: i32;
  /** Where the move that led here stands in the trail. */
  step!: u32;
  /** How many cards are on the table, and how many rows are left to deal. */
  cards!: u8;
  rows!: u8;
}

export const COLUMNS: u32 = 10;
export const KING: u32 = 13;
/** For fair play, the value of a card that has not been seen. No card fits on it. */
export const UNSEEN: u32 = 15;
const END: u32 = 0xff;

/** The host writes each column as its count of face-down cards, its values and END; the stock and END; the weights. */
export const INPUT: usize = memory.data(320);
export const START: usize = memory.data(POSITION_BYTES, 8);
export const VALUES_BYTES: u32 = 112;
export const VALUES: usize = memory.data(VALUES_BYTES);
/** The number of each column's deepest card at the start. Its face-down cards have the numbers that follow. */
const FIRSTS: usize = memory.data(COLUMNS);
let afterStock: u32 = 0;
export let weights: usize = 0;

export function fieldsOf(position: usize): Fields {
  return changetype<Fields>(position + FIELDS);
}

export function valueOf(card: u32): u32 {
  return load<u8>(VALUES + card);
}

export function setValue(card: u32, value: u32): void {
  store<u8>(VALUES + card, value);
}

export function rankOf(card: u32): u32 {
  return valueOf(card) & 15;
}

export function topOf(position: usize, column: u32): u32 {
  return load<u8>(position + column, TOPS);
}

export function hiddenIn(position: usize, column: u32): u32 {
  return load<u8>(position + column, HIDDEN);
}

export function breaksIn(position: usize, column: u32): i32 {
  return load<u8>(position + column, BREAKS);
}

export function beneath(position: usize, card: u32): u32 {
  return load<u8>(position + card, BENEATH);
}

export function isHidden(position: usize, column: u32, card: u32): bool {
  return card - load<u8>(FIRSTS + column) < hiddenIn(position, column);
}

export function isBreak(base: u32, card: u32): i32 {
  return i32(base != 0 && rankOf(base) != rankOf(card) + 1);
}

/** Whether a card can move with the one beneath it. */
export function isJoined(position: usize, column: u32, card: u32): bool {
  const base = beneath(position, card);
  return valueOf(base) == valueOf(card) + 1 && !isHidden(position, column, base);
}

/** The card that the next row brings to a column. */
export function nextFor(position: usize, column: u32): u32 {
  return afterStock - COLUMNS * fieldsOf(position).rows + column;
}

export function copy(from: usize, to: usize): void {
  for (let at: usize = 0; at < POSITION_BYTES - 8; at += 16) v128.store(to + at, v128.load(from + at));
  store<u64>(to + POSITION_BYTES - 8, load<u64>(from + POSITION_BYTES - 8));
}

/** Takes a card off a column, with the run on it. A face-down card that is left at the end turns. */
export function lift(position: usize, column: u32, head: u32): void {
  const base = beneath(position, head);
  store<u8>(position + column, base, TOPS);
  store<u8>(position + column, breaksIn(position, column) - isBreak(base, head), BREAKS);
  if (isHidden(position, column, base)) store<u8>(position + column, hiddenIn(position, column) - 1, HIDDEN);
}

/** Lays the run from `head` to `tail` on a column. */
export function lay(position: usize, column: u32, head: u32, tail: u32): void {
  const base = topOf(position, column);
  store<u8>(position + head, base, BENEATH);
  store<u8>(position + column, tail, TOPS);
  store<u8>(position + column, breaksIn(position, column) + isBreak(base, head), BREAKS);
}

/** By values, so that equal cards count as one. */
export function rehash(position: usize, column: u32): void {
  let hash: u64 = hiddenIn(position, column) + 1;
  for (let card = topOf(position, column); card; card = beneath(position, card)) {
    hash = rotl<u64>(hash * 0x9e3779b97f4a7c15, 23) + valueOf(card);
  }
  store<u64>(position + (column << 3), mix(hash));
}

/** The order of the columns counts only while there are known rows to deal. */
export function hashOf(position: usize, knowsRows: bool = true): u64 {
  const rows: u32 = fieldsOf(position).rows;
  let hash: u64 = rows;
  for (let column: u32 = 0; column < COLUMNS; column++)
    hash += rotl<u64>(load<u64>(position + (column << 3)), knowsRows && rows ? 5 * column : 0);
  return mix(hash) | 1;
}

export function readStart(): void {
  memory.fill(START, 0, POSITION_BYTES);
  let at = INPUT;
  let card: u32 = 1;
  for (let column: u32 = 0; column < COLUMNS; column++) {
    store<u8>(FIRSTS + column, card);
    store<u8>(START + column, load<u8>(at++), HIDDEN);
    for (let value: u32; (value = load<u8>(at++)) != END; card++) {
      store<u8>(VALUES + card, value);
      lay(START, column, card, card);
    }
    rehash(START, column);
  }
  const fields = fieldsOf(START);
  fields.cards = (card - 1) as u8;
  for (let value: u32; (value = load<u8>(at++)) != END; card++) store<u8>(VALUES + card, value);
  fields.rows = ((card - 1 - fields.cards) / COLUMNS) as u8;
  afterStock = card;
  weights = at;
}
