import { FIRST_CARD } from './cards';

/*
 * The position in hand. All moves are made on it; searches keep others by copying it out and back.
 *
 *     0  sum       16 × i16   the rows of every card's two features, added up
 *    32  hash      u64
 *    40  sets      6 × u64    home, held in cells, tops of columns, loose, due, smothered
 *    88  top       8 × u8     by column; FLOOR when empty
 *    96  level     16 × u8    by pile: how many runs it holds
 *   112  members   8 × u64    by column
 *   176  place     56 × u8    by card: level × 16 + pile
 *   232  blockers  u64
 *   240  under, lie, cover    52 × u8 each, by card: the card beneath, and its two features
 *   396  free      u16        free cells
 *   398  empty     u16        one bit for each empty column
 */
export const RECORD_BYTES: u32 = 400;
export const RECORD: usize = memory.data(RECORD_BYTES, 64);

export const SUM: usize = RECORD;
export const HASH: usize = RECORD + 32;
export const HOME: usize = RECORD + 40;
export const HELD: usize = RECORD + 48;
export const TOPS: usize = RECORD + 56;
/** Cards in columns that do not build on the card beneath: each starts a run. */
export const LOOSE: usize = RECORD + 64;
/** Cards that go home as soon as they are uncovered. */
export const DUE: usize = RECORD + 72;
/** Cards that lie under a loose one: each ends a run. */
export const SMOTHERED: usize = RECORD + 80;
const TOP: usize = RECORD + 88;
/** Cards in columns that lie somewhere over a card of a lower rank. */
export const BLOCKERS: usize = RECORD + 232;
export const LEVELS: usize = RECORD + 96;
const MEMBERS: usize = RECORD + 112;
const FREE: usize = RECORD + 396;
const EMPTY: usize = RECORD + 398;
export const PLACES: usize = RECORD + 176;
const UNDER: usize = RECORD + 240 - FIRST_CARD;
const LIE: usize = UNDER + 52;
const COVER: usize = LIE + 52;

/** Piles 0 to 7 are the columns. Cells are not told apart. */
export const COLUMNS: u32 = 8;
export const TO_CELL: u32 = 8;
export const TO_HOME: u32 = 9;

export function read(field: usize): u64 {
  return load<u64>(field);
}

export function write(field: usize, cards: u64): void {
  store<u64>(field, cards);
}

export function toggle(field: usize, cards: u64): void {
  store<u64>(field, load<u64>(field) ^ cards);
}

export function topOf(column: u32): u32 {
  return load<u8>(column, TOP);
}

export function setTop(column: u32, card: u32): void {
  store<u8>(column, card, TOP);
}

export function levelOf(pile: u32): u32 {
  return load<u8>(pile, LEVELS);
}

export function setLevel(pile: u32, level: u32): void {
  store<u8>(pile, level, LEVELS);
}

export function membersOf(column: u32): u64 {
  return load<u64>(column << 3, MEMBERS);
}

export function setMembers(column: u32, cards: u64): void {
  store<u64>(column << 3, cards, MEMBERS);
}

export function freeCells(): u32 {
  return load<u16>(FREE);
}

export function setFreeCells(free: u32): void {
  store<u16>(FREE, free);
}

export function emptyColumns(): u32 {
  return load<u16>(EMPTY);
}

export function setEmptyColumns(columns: u32): void {
  store<u16>(EMPTY, columns);
}

export function pileOf(card: u32): u32 {
  return load<u8>(card, PLACES) & 15;
}

export function setPlace(card: u32, pile: u32, level: u32): void {
  store<u8>(card, (level << 4) | pile, PLACES);
}

export function under(card: u32): u32 {
  return load<u8>(card, UNDER);
}

export function lieOf(card: u32): u32 {
  return load<u8>(card, LIE);
}

export function coverOf(card: u32): u32 {
  return load<u8>(card, COVER);
}

export function describe(card: u32, base: u32, lie: u32, cover: u32): void {
  store<u8>(card, base, UNDER);
  store<u8>(card, lie, LIE);
  store<u8>(card, cover, COVER);
}

function copy80(to: usize, from: usize, offset: usize): void {
  v128.store(to + offset, v128.load(from + offset));
  v128.store(to + offset, v128.load(from + offset, 16), 16);
  v128.store(to + offset, v128.load(from + offset, 32), 32);
  v128.store(to + offset, v128.load(from + offset, 48), 48);
  v128.store(to + offset, v128.load(from + offset, 64), 64);
}

/** `memory.copy` calls out of the compiled code, which costs more than the copy. */
function copyRecord(to: usize, from: usize): void {
  for (let offset: usize = 0; offset < RECORD_BYTES; offset += 80) copy80(to, from, offset);
}

export function save(to: usize): void {
  copyRecord(to, RECORD);
}

export function restore(from: usize): void {
  copyRecord(RECORD, from);
}
