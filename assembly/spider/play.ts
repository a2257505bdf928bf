import { layCost, liftCost, pairCost, Weight, weightOf } from './evaluate';
import { beneath, COLUMNS, fieldsOf, isJoined, KING, lay, lift, nextFor, rankOf, rehash, topOf } from './position';

/* A move is 12 bits: from, to and count, four bits each from the lowest. DEAL deals a row. */
export const DEAL: u32 = 0;

export function moveOf(from: u32, to: u32, count: u32): u32 {
  return from | (to << 4) | (count << 8);
}

/** The first card of the run at the end of a column. */
export function headOf(position: usize, column: u32): u32 {
  let head = topOf(position, column);
  while (isJoined(position, column, head)) head = beneath(position, head);
  return head;
}

/** The card that is so many from the end of a column, counting from 1. */
export function cardAt(position: usize, column: u32, count: u32): u32 {
  let card = topOf(position, column);
  while (--count) card = beneath(position, card);
  return card;
}

function clearRuns(position: usize): void {
  const fields = fieldsOf(position);
  for (let column: u32 = 0; column < COLUMNS; column++) {
    while (rankOf(topOf(position, column)) == 1) {
      const head = headOf(position, column);
      if (rankOf(head) != KING) break;
      fields.score += liftCost(position, column, head) + weightOf(Weight.Finished);
      fields.cards -= KING as u8;
      lift(position, column, head);
      rehash(position, column);
    }
  }
}

function dealRow(position: usize): void {
  const fields = fieldsOf(position);
  for (let column: u32 = 0; column < COLUMNS; column++) {
    const card = nextFor(position, column);
    fields.score += layCost(position, column, card);
    lay(position, column, card, card);
    rehash(position, column);
  }
  fields.rows--;
  fields.cards += COLUMNS as u8;
}

function shift(position: usize, from: u32, to: u32, count: u32): void {
  const tail = topOf(position, from);
  const head = cardAt(position, from, count);
  fieldsOf(position).score += liftCost(position, from, head) + layCost(position, to, head);
  lift(position, from, head);
  lay(position, to, head, tail);
  rehash(position, from);
  rehash(position, to);
}

/** Makes a legal move, clears the runs that are finished, and brings the score up to date. */
export function play(position: usize, move: u32): void {
  fieldsOf(position).score += weightOf(Weight.Move);
  if (move == DEAL) dealRow(position);
  else shift(position, move & 15, (move >> 4) & 15, move >> 8);
  clearRuns(position);
}

/** The first empty column that bars a deal; COLUMNS if there is none. */
export function gapIn(position: usize): u32 {
  let column: u32 = fieldsOf(position).cards < COLUMNS ? COLUMNS : 0;
  while (column < COLUMNS && topOf(position, column)) column++;
  return column;
}

/** The move that fills a column at the least cost, in view of the row that is to come. */
export function bestFiller(position: usize, to: u32): u32 {
  let best: u32 = 0;
  let least = i32.MAX_VALUE;
  for (let from: u32 = 0; from < COLUMNS; from++) {
    const tail = topOf(position, from);
    const coming = nextFor(position, from);
    for (let head = tail, count: u32 = 1; head && beneath(position, head); head = beneath(position, head), count++) {
      const dealt =
        pairCost(tail, nextFor(position, to)) + pairCost(beneath(position, head), coming) - pairCost(tail, coming);
      const cost = liftCost(position, from, head) + pairCost(0, head) + dealt;
      if (cost < least) best = moveOf(from, to, count);
      least = min(least, cost);
      if (!isJoined(position, from, head)) break;
    }
  }
  return best;
}
