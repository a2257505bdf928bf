import { endPart, mention, shapeNetwork } from '../../fair/network';
import { COLUMNS, fieldsOf, hiddenIn, KING, topOf, UNSEEN, valueOf } from '../position';
import {
  ANY_SUIT,
  at,
  BASES,
  firstRunIn,
  Footing,
  HEADS,
  IN_SIGHT,
  listRuns,
  OFFERS,
  RANKS_AT_HAND,
  RANKS_IN_SIGHT,
  REACHES,
  Run,
  RUN_BYTES,
  TAILS,
  WANTS,
} from './runs';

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
  Cover = Under + 5 * 4,
  OwnBase = Cover + 4 * 4,
  AnyBase = OwnBase + 5 * 4,
  FreeBase = AnyBase + 5 * 4,
  BaseSupply = FreeBase + 5 * 4,
  Loads = BaseSupply + 5 * 5,
  Beneath = Loads + 5 * 5,
  /* A column. */
  Stacks = Beneath + 6 * 4,
  Runs = Stacks + 6 * 6,
  Top = Runs + 10,
  Homeless = Top + 16,
  Digging = Homeless + 5 * 4,
  /* A rank. */
  Rank = Digging + 12,
  Demand = Rank + 13,
  ToCome = Demand + 3 * 3,
  Places = ToCome + 9,
  Surplus = Places + 3 * 5,
  /* A suit. */
  InSight = Surplus + 7,
  AtHand = InSight + 14,
  Pieces = AtHand + 14,
  Count = Pieces + 10,
}

shapeNetwork(Feature.Count, 64);

/** How many cards of each rank are not in finished runs. */
let copies: u32 = 0;

function toCome(rank: u32): u32 {
  return rank > KING ? 0 : copies - at(IN_SIGHT, rank);
}

/** How many more cards of a rank are in sight than of the rank below it, from 0 for `reach` fewer. */
function surplusOf(rank: u32, reach: i32): u32 {
  const surplus = rank > 1 ? ((at(IN_SIGHT, rank) - at(IN_SIGHT, rank - 1)) as i32) : 0;
  return reach + min(max(surplus, -reach), reach);
}

function describeRun(run: Run, hidden: u32, runsBeneath: u32): void {
  const head: u32 = run.head & 15;
  const tail: u32 = run.tail & 15;
  mention(Feature.Head + head - 1);
  mention(Feature.Tail + tail - 1);
  mention(Feature.Length + head - tail);
  mention(Feature.Under + run.footing * 4 + run.depth);
  mention(Feature.Cover + run.stacks * 4 + run.inStack);
  mention(Feature.OwnBase + at(TAILS, run.head + 1) * 4 + run.depth);
  mention(Feature.AnyBase + at(TAILS, ANY_SUIT + head + 1) * 4 + run.stacks);
  mention(Feature.FreeBase + at(BASES, head + 1) * 4 + run.inStack);
  mention(Feature.BaseSupply + min<u32>(toCome(head + 1), 4) * 5 + surplusOf(head + 1, 2));
  mention(Feature.Loads + at(HEADS, run.tail - 1) * 5 + at(HEADS, ANY_SUIT + tail - 1));
  mention(Feature.Beneath + hidden * 4 + min<u32>(runsBeneath, 3));
  endPart();
}

function describeColumn(position: usize, column: u32): void {
  const hidden = min<u32>(hiddenIn(position, column), 5);
  const runs = ((firstRunIn(column + 1) - firstRunIn(column)) / RUN_BYTES) as u32;
  let stacks: u32 = 0;
  let homeless: u32 = 0;
  let kings: u32 = 0;
  // How many other stacks must be moved, to reach a base for each of the column's own.
  let digging: u32 = 0;
  for (let index: u32 = 0; index < runs; index++) {
    const run = changetype<Run>(firstRunIn(column) + index * RUN_BYTES);
    describeRun(run, hidden, runs - 1 - index);
    if (run.footing == Footing.OtherSuit) continue;
    const head = run.head & 15;
    stacks++;
    digging += at(BASES, head + 1);
    if (head == KING) kings++;
    else if (!at(OFFERS, head + 1)) homeless++;
  }
  mention(Feature.Stacks + hidden * 6 + min<u32>(stacks, 5));
  mention(Feature.Runs + min<u32>(runs, 9));
  mention(Feature.Top + (valueOf(topOf(position, column)) & 15));
  mention(Feature.Homeless + min<u32>(homeless, 4) * 4 + min<u32>(kings, 3));
  mention(Feature.Digging + min<u32>(digging, 11));
  endPart();
}

function describeRank(rank: u32): void {
  mention(Feature.Rank + rank - 1);
  mention(Feature.Demand + min<u32>(at(OFFERS, rank), 2) * 3 + min<u32>(at(WANTS, rank - 1), 2));
  mention(Feature.ToCome + toCome(rank));
  mention(Feature.Places + min<u32>(at(OFFERS, rank + 1), 2) * 5 + at(BASES, rank + 1));
  mention(Feature.Surplus + surplusOf(rank, 3));
  endPart();
}

/** The fewest pieces that a whole suit can be put together from. A card that is not in sight counts as one. */
function piecesOf(suit: u32): u32 {
  let pieces: u32 = 0;
  for (let rank = KING; rank; rank--, pieces++) rank = at(REACHES, (suit << 4) + rank) || rank;
  return pieces;
}

function describeSuit(suit: u32): void {
  const ranks: u32 = load<u16>(RANKS_IN_SIGHT + (suit << 1));
  if (!ranks) return;
  mention(Feature.InSight + popcnt(ranks));
  mention(Feature.AtHand + popcnt<u32>(load<u16>(RANKS_AT_HAND + (suit << 1))));
  mention(Feature.Pieces + min<u32>(piecesOf(suit), 10) - 1);
  endPart();
}

export function describe(position: usize, suits: u32, isDealing: bool): void {
  listRuns(position);
  let hidden: u32 = 0;
  let spaces: u32 = 0;
  let wait: u32 = isDealing ? 2 : 0;
  for (let column: u32 = 0; column < COLUMNS; column++) {
    hidden += hiddenIn(position, column);
    if (!topOf(position, column)) spaces++;
    if (valueOf(topOf(position, column)) == UNSEEN) wait = 1;
  }
  const rows: u32 = fieldsOf(position).rows;
  copies = (fieldsOf(position).cards + rows * COLUMNS) / KING;
  mention(Feature.SuitsAndRows + (suits >> 1) * 6 + min<u32>(rows, 5));
  mention(Feature.SpacesAndWait + min<u32>(spaces, 4) * 3 + wait);
  mention(Feature.FaceDown + min<u32>((hidden + 2) / 3, 14));
  mention(Feature.Finished + 8 - copies);
  endPart();
  for (let column: u32 = 0; column < COLUMNS; column++) describeColumn(position, column);
  for (let rank: u32 = 1; rank <= KING; rank++) describeRank(rank);
  for (let suit: u32 = 0; suit < 4; suit++) describeSuit(suit);
}
