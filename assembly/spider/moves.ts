import { nominate } from '../shared/candidates';
import { layCost, liftCost, Weight, weightOf } from './evaluate';
import { cardAt, headOf, moveOf } from './play';
import { beneath, COLUMNS, fieldsOf, KING, rankOf, topOf, valueOf } from './position';

/** No position has more moves: each of ten runs can go to nine columns, and to an empty one in 13 ways. */
export const MOST_MOVES: u32 = 512;

const HEADS: usize = memory.data(COLUMNS);

function headIn(column: u32): u32 {
  return load<u8>(HEADS + column);
}

function propose(position: usize, from: u32, to: u32, count: u32): void {
  const head = cardAt(position, from, count);
  const base = topOf(position, to);
  let score =
    fieldsOf(position).score + weightOf(Weight.Move) + liftCost(position, from, head) + layCost(position, to, head);
  if (rankOf(head) == count && valueOf(base) == valueOf(head) + 1 && rankOf(headIn(to)) == KING) {
    score += weightOf(Weight.Finished) + liftCost(position, to, headIn(to));
  }
  nominate(position, moveOf(from, to, count), score);
}

/**
 * Files the moves between columns as candidates. Unless it `triesAll`, it splits a run only to make a longer one, and
 * moves no column whole to an empty one.
 */
export function proposeMoves(position: usize, triesAll: bool): void {
  let empty: u32 = 0;
  for (let column: u32 = 0; column < COLUMNS; column++) {
    if (topOf(position, column)) store<u8>(HEADS + column, headOf(position, column));
    else empty |= 1 << column;
  }
  // With no row to come, one empty column is as good as another.
  const spaces = fieldsOf(position).rows ? empty : empty & (0 - empty);
  for (let from: u32 = 0; from < COLUMNS; from++) {
    if (empty & (1 << from)) continue;
    const head = headIn(from);
    const low = rankOf(topOf(position, from));
    const length = rankOf(head) - low + 1;
    for (let to: u32 = 0; to < COLUMNS; to++) {
      const base = topOf(position, to);
      const count = rankOf(base) - low;
      if (spaces & (1 << to)) {
        if (triesAll || beneath(position, head)) propose(position, from, to, length);
        for (let part: u32 = 1; triesAll && part < length; part++) propose(position, from, to, part);
      } else if (count - 1 < length) {
        const isLonger = valueOf(base) - count == valueOf(topOf(position, from)) && rankOf(headIn(to)) > rankOf(head);
        if (count == length || isLonger || triesAll) propose(position, from, to, count);
      }
    }
  }
}
