import { endPart, mention } from '../../fair/network';
import { beneath, COLUMNS, fieldsOf, hiddenIn, KING, topOf, UNSEEN, valueOf } from '../position';

/* What the network is told: of each run, what it lies on and how near its neighbours are; and of each column, rank and suit. */

/** Where each kind of feature starts. */
const enum Feature {
  /* The context. */
  SuitsAndRows = 0,
  SpacesAndWait = SuitsAndRows + 3 * 6,
  FaceDown = SpacesAndWait + 5 * 3,
  Finished = FaceDown + 15,
  /* A run. */
  Head = Finished + 8,
  Tail = Head + 13,
  Length = Tail + 13,
  Under = Length + 13,
  OwnBase = Under + 5 * 4,
  AnyBase = OwnBase + 5 * 4,
  Loads = AnyBase + 5 * 4,
  Beneath = Loads + 5 * 5,
  /* A column. */
  Breaks = Beneath + 6 * 4,
  Runs = Breaks + 6 * 6,
  Top = Runs + 10,
  Homeless = Top + 16,
  /* A rank. */
  Rank = Homeless + 5 * 4,
  Demand = Rank + 13,
  ToCome = Demand + 3 * 3,
  Surplus = ToCome + 9,
  /* A suit. */
  InSight = Surplus + 7,
  AtHand = InSight + 14,
}

/** What a run lies on. */
const enum Footing {
  Table,
  FaceDown,
  OtherSuit,
  Higher,
  Lower,
}

/** Cards of one suit that move together. */
class Run {
  head!: u8;
  tail!: u8;
  footing!: u8;
  /** How many runs lie on it, and how many of those on a card that they do not fit. */
  depth!: u8;
  breaks!: u8;
}

const RUN_BYTES: u32 = 8;
const RUNS: usize = memory.data(104 * RUN_BYTES);
/** Where each column's runs end. They are listed from its last card inwards. */
const COLUMN_ENDS: usize = memory.data(COLUMNS << 2);

/** How deep the nearest run lies that ends or begins with a value, up to 3; and at ANY_SUIT + rank, in any suit. */
const ANY_SUIT: u32 = 64;
const ABSENT: u32 = 4;
const TAILS: usize = memory.data(2 * 80);
const HEADS: usize = TAILS + 80;
/* By rank: the cards in sight, the columns' last cards, and the heads that would gain by a move. Then sets of ranks, by suit. */
const COUNTS_BYTES: u32 = 3 * 16 + 2 * 8;
const IN_SIGHT: usize = memory.data(COUNTS_BYTES);
const OFFERS: usize = IN_SIGHT + 16;
const WANTS: usize = OFFERS + 16;
const RANKS_IN_SIGHT: usize = WANTS + 16;
const RANKS_AT_HAND: usize = RANKS_IN_SIGHT + 8;

function at(table: usize, index: u32): u32 {
  return load<u8>(table + index);
}

function count(table: usize, rank: u32): void {
  store<u8>(table + rank, at(table, rank) + 1);
}

function noteDepth(table: usize, value: u32, depth: u32): void {
  store<u8>(table + value, min(at(table, value), depth));
  store<u8>(table + ANY_SUIT + (value & 15), min(at(table, ANY_SUIT + (value & 15)), depth));
}

function noteRanks(sets: usize, run: Run): void {
  const set = sets + ((run.head >> 4) << 1);
  store<u16>(set, load<u16>(set) | ((2 << (run.head & 15)) - (1 << (run.tail & 15))));
}

function footingOf(base: u32, head: u32): Footing {
  if (!base) return Footing.Table;
  if (base == UNSEEN) return Footing.FaceDown;
  return (base & 15) == (head & 15) + 1
    ? Footing.OtherSuit
    : (base & 15) > (head & 15)
      ? Footing.Higher
      : Footing.Lower;
}

/** Lists a column's runs from an address on, and gives where they end. */
function listRuns(position: usize, column: u32, end: usize): usize {
  let breaks: u32 = 0;
  let card = topOf(position, column);
  for (let depth: u32 = 0; card && valueOf(card) != UNSEEN; depth++, end += RUN_BYTES) {
    const run = changetype<Run>(end);
    let head = valueOf(card);
    run.tail = head as u8;
    count(IN_SIGHT, head & 15);
    while (valueOf((card = beneath(position, card))) == head + 1) count(IN_SIGHT, ++head & 15);
    run.head = head as u8;
    run.footing = footingOf(valueOf(card), head) as u8;
    run.depth = min<u32>(depth, 3) as u8;
    run.breaks = min<u32>(breaks, 3) as u8;
    noteDepth(TAILS, run.tail, run.depth);
    noteDepth(HEADS, head, run.depth);
    noteRanks(RANKS_IN_SIGHT, run);
    if (depth < 2) noteRanks(RANKS_AT_HAND, run);
    if (!depth) count(OFFERS, run.tail & 15);
    if (!breaks && run.footing != Footing.OtherSuit) count(WANTS, head & 15);
    if (run.footing != Footing.OtherSuit) breaks++;
  }
  return end;
}

function describeRun(run: Run, hidden: u32, runsBeneath: u32): void {
  const head: u32 = run.head & 15;
  const tail: u32 = run.tail & 15;
  mention(Feature.Head + head - 1);
  mention(Feature.Tail + tail - 1);
  mention(Feature.Length + head - tail);
  mention(Feature.Under + run.footing * 4 + run.depth);
  mention(Feature.OwnBase + at(TAILS, run.head + 1) * 4 + run.depth);
  mention(Feature.AnyBase + at(TAILS, ANY_SUIT + head + 1) * 4 + run.breaks);
  mention(Feature.Loads + at(HEADS, run.tail - 1) * 5 + at(HEADS, ANY_SUIT + tail - 1));
  mention(Feature.Beneath + hidden * 4 + min<u32>(runsBeneath, 3));
  endPart();
}

function describeColumn(position: usize, column: u32, start: usize, end: usize): void {
  const hidden = min<u32>(hiddenIn(position, column), 5);
  const runs = ((end - start) / RUN_BYTES) as u32;
  let breaks: u32 = 0;
  let homeless: u32 = 0;
  let kings: u32 = 0;
  for (let index: u32 = 0; index < runs; index++) {
    const run = changetype<Run>(start + index * RUN_BYTES);
    describeRun(run, hidden, runs - 1 - index);
    if (run.footing == Footing.OtherSuit) continue;
    breaks++;
    if ((run.head & 15) == KING) kings++;
    else if (!at(OFFERS, (run.head & 15) + 1)) homeless++;
  }
  mention(Feature.Breaks + hidden * 6 + min<u32>(breaks, 5));
  mention(Feature.Runs + min<u32>(runs, 9));
  mention(Feature.Top + (valueOf(topOf(position, column)) & 15));
  mention(Feature.Homeless + min<u32>(homeless, 4) * 4 + min<u32>(kings, 3));
  endPart();
}

function describeRank(rank: u32, finished: u32): void {
  const surplus = rank > 1 ? ((at(IN_SIGHT, rank) - at(IN_SIGHT, rank - 1)) as i32) : 0;
  mention(Feature.Rank + rank - 1);
  mention(Feature.Demand + min<u32>(at(OFFERS, rank), 2) * 3 + min<u32>(at(WANTS, rank - 1), 2));
  mention(Feature.ToCome + 8 - finished - at(IN_SIGHT, rank));
  mention(Feature.Surplus + 3 + min(max(surplus, -3), 3));
  endPart();
}

export function describe(position: usize, suits: u32, isDealing: bool): void {
  memory.fill(TAILS, ABSENT as u8, 2 * 80);
  memory.fill(IN_SIGHT, 0, COUNTS_BYTES);
  let hidden: u32 = 0;
  let spaces: u32 = 0;
  let wait: u32 = isDealing ? 2 : 0;
  for (let column: u32 = 0, end = RUNS; column < COLUMNS; column++) {
    store<usize>(COLUMN_ENDS + (column << 2), (end = listRuns(position, column, end)));
    hidden += hiddenIn(position, column);
    if (!topOf(position, column)) spaces++;
    if (valueOf(topOf(position, column)) == UNSEEN) wait = 1;
  }
  const rows: u32 = fieldsOf(position).rows;
  const finished = (104 - fieldsOf(position).cards - rows * COLUMNS) / KING;
  mention(Feature.SuitsAndRows + (suits >> 1) * 6 + min<u32>(rows, 5));
  mention(Feature.SpacesAndWait + min<u32>(spaces, 4) * 3 + wait);
  mention(Feature.FaceDown + min<u32>((hidden + 2) / 3, 14));
  mention(Feature.Finished + finished);
  endPart();
  for (let column: u32 = 0, start = RUNS; column < COLUMNS; column++) {
    const end = load<usize>(COLUMN_ENDS + (column << 2));
    describeColumn(position, column, start, end);
    start = end;
  }
  for (let rank: u32 = 1; rank <= KING; rank++) describeRank(rank, finished);
  for (let suit: u32 = 0; suit < 4; suit++) {
    const ranks: u32 = load<u16>(RANKS_IN_SIGHT + (suit << 1));
    if (!ranks) continue;
    mention(Feature.InSight + popcnt(ranks));
    mention(Feature.AtHand + popcnt<u32>(load<u16>(RANKS_AT_HAND + (suit << 1))));
    endPart();
  }
}
