import { beneath, COLUMNS, topOf, UNSEEN, valueOf } from '../position';

/* A survey of the cards in sight, as runs, from which features.ts describes a position. */

/** What a run lies on. */
export const enum Footing {
  Table,
  FaceDown,
  OtherSuit,
  Higher,
  Lower,
}

/** Cards of one suit that move together. A stack is runs whose ranks follow one another, whatever their suits. */
export class Run {
  head!: u8;
  tail!: u8;
  footing!: u8;
  /** How many runs lie on it, how many of those in its own stack, and how many other stacks they make. Each up to 3. */
  depth!: u8;
  inStack!: u8;
  stacks!: u8;
}

export const RUN_BYTES: u32 = 8;
const RUNS: usize = memory.data(104 * RUN_BYTES);
/** Where each column's runs start, and where the last column's end. They are listed from its last card inwards. */
const COLUMN_STARTS: usize = memory.data((COLUMNS + 1) << 2);

/** How deep the nearest run lies that ends or begins with a value; and at ANY_SUIT + rank, in any suit. */
export const ANY_SUIT: u32 = 64;
const ABSENT: u32 = 4;
const DEPTHS_BYTES: u32 = 2 * 80 + 16;
export const TAILS: usize = memory.data(DEPTHS_BYTES);
export const HEADS: usize = TAILS + 80;
/** By rank: how many stacks lie on the nearest one that ends with it. */
export const BASES: usize = HEADS + 80;

/** By rank: the cards in sight, the columns' last cards, and the heads that would gain by a move. */
const COUNTS_BYTES: u32 = 3 * 16 + 64 + 2 * 8;
export const IN_SIGHT: usize = memory.data(COUNTS_BYTES);
export const OFFERS: usize = IN_SIGHT + 16;
export const WANTS: usize = OFFERS + 16;
/** By value: the lowest rank that a run reaches down to from that card; 0 if the card is not in sight. */
export const REACHES: usize = WANTS + 16;
/** By suit: the set of ranks in sight, and of those in a column's last two runs. */
export const RANKS_IN_SIGHT: usize = REACHES + 64;
export const RANKS_AT_HAND: usize = RANKS_IN_SIGHT + 8;

export function at(table: usize, index: u32): u32 {
  return load<u8>(table + index);
}

export function firstRunIn(column: u32): usize {
  return load<usize>(COLUMN_STARTS + (column << 2));
}

function count(table: usize, rank: u32): void {
  store<u8>(table + rank, at(table, rank) + 1);
}

function lower(table: usize, index: u32, value: u32): void {
  store<u8>(table + index, min(at(table, index), value));
}

function noteDepth(table: usize, value: u32, depth: u32): void {
  lower(table, value, depth);
  lower(table, ANY_SUIT + (value & 15), depth);
}

function noteRanks(sets: usize, run: Run): void {
  const set = sets + ((run.head >> 4) << 1);
  store<u16>(set, load<u16>(set) | ((2 << (run.head & 15)) - (1 << (run.tail & 15))));
}

function noteCard(value: u32, tail: u32): void {
  count(IN_SIGHT, value & 15);
  if (at(REACHES, value) - 1 >= (tail & 15)) store<u8>(REACHES + value, tail & 15);
}

function footingOf(base: u32, head: u32): Footing {
  if (!base) return Footing.Table;
  if (base == UNSEEN) return Footing.FaceDown;
  if ((base & 15) == (head & 15) + 1) return Footing.OtherSuit;
  return (base & 15) > (head & 15) ? Footing.Higher : Footing.Lower;
}

/** Lists a column's runs from an address on, and gives where they end. */
function listColumn(position: usize, column: u32, end: usize): usize {
  let stacks: u32 = 0;
  let inStack: u32 = 0;
  let card = topOf(position, column);
  for (let depth: u32 = 0; card && valueOf(card) != UNSEEN; depth++, end += RUN_BYTES) {
    const run = changetype<Run>(end);
    const tail = valueOf(card);
    let head = tail;
    noteCard(head, tail);
    while (valueOf((card = beneath(position, card))) == head + 1) noteCard(++head, tail);
    run.head = head as u8;
    run.tail = tail as u8;
    run.footing = footingOf(valueOf(card), head) as u8;
    run.depth = min<u32>(depth, 3) as u8;
    run.inStack = min<u32>(inStack, 3) as u8;
    run.stacks = min<u32>(stacks, 3) as u8;
    noteDepth(TAILS, tail, run.depth);
    noteDepth(HEADS, head, run.depth);
    noteRanks(RANKS_IN_SIGHT, run);
    if (depth < 2) noteRanks(RANKS_AT_HAND, run);
    if (!depth) count(OFFERS, tail & 15);
    if (!inStack) lower(BASES, tail & 15, run.stacks);
    inStack++;
    if (run.footing == Footing.OtherSuit) continue;
    if (!stacks) count(WANTS, head & 15);
    stacks++;
    inStack = 0;
  }
  return end;
}

export function listRuns(position: usize): void {
  memory.fill(TAILS, ABSENT as u8, DEPTHS_BYTES);
  memory.fill(IN_SIGHT, 0, COUNTS_BYTES);
  store<usize>(COLUMN_STARTS, RUNS);
  for (let column: u32 = 0; column < COLUMNS; column++)
    store<usize>(COLUMN_STARTS + ((column + 1) << 2), listColumn(position, column, firstRunIn(column)));
}
