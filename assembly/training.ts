/* The tuner's build of the search: single stages, and the features of any node in them. It is not shipped. */
import { openBeam, stepBeam } from './beam';
import { openBestFirst, stepBestFirst, unused } from './best-first';
import { QUICK_NETWORK, useNetwork } from './network';
import { count, DECK, FLOOR, lowest } from './cards';
import { listCompoundMoves } from './compound';
import { evaluate, NOTED_ROWS, notedRows } from './evaluate';
import { moveAt } from './moves';
import { play } from './play';
import { END_OF_PILE, INPUT, isWon } from './position';
import { Outcome, winner } from './progress';
import { COLUMNS, coverOf, HELD, HOME, lieOf, membersOf, read, topOf, under } from './record';
import { clearTable } from './table';
import { depthOf, NODE_BYTES, moveTo, parentOf, root, visit } from './tree';

export * from './index';
export {
  CHANCE_COUNTS,
  CHANCE_ROWS,
  DEPTHS,
  LANES,
  NEEDED_ROWS,
  OUTPUT_ROW,
  PROGRESS_ROWS,
  reloadNetwork,
  ROOM_ROWS,
} from './network';

export const ROWS: usize = memory.data(128 * 2, 2);

export function searchBeam(compound: bool, width: u32, moveLimit: u32): bool {
  let outcome = openBeam(compound, width, moveLimit);
  for (let isClear = false; !isClear;) isClear = clearTable();
  while (outcome == Outcome.Running) outcome = stepBeam();
  return outcome == Outcome.Solved;
}

function nodeAt(index: u32): usize {
  return root + index * NODE_BYTES;
}

function indexOf(node: usize): u32 {
  return ((node - root) / NODE_BYTES) as u32;
}

/** Nodes are numbered from the root in the order they were made, so the winner is the last. */
export function winnerIndex(): u32 {
  return indexOf(winner);
}

export function parentAt(index: u32): u32 {
  return indexOf(parentOf(nodeAt(index)));
}

export function depthAt(index: u32): u32 {
  return depthOf(nodeAt(index));
}

/** Writes the rows that make up a node's score to ROWS, and gives their number. */
export function listRows(index: u32): u32 {
  visit(nodeAt(index));
  return writeRows();
}

/** Counts the compound moves of a node's parent, its own included. */
export function countSiblings(index: u32): u32 {
  visit(parentOf(nodeAt(index)));
  return listCompoundMoves();
}

/** As `listRows`, for one of the moves just counted. Gives 0 for the node's own. */
export function listSiblingRows(index: u32, sibling: u32): u32 {
  visit(parentOf(nodeAt(index)));
  play(moveAt(sibling));
  return moveAt(sibling) == moveTo(nodeAt(index)) || isWon() ? 0 : writeRows();
}

function writeRows(): u32 {
  evaluate();
  let length = notedRows;
  memory.copy(ROWS, NOTED_ROWS, length << 1);
  for (let cards = DECK & ~read(HOME); cards; cards &= cards - 1) {
    store<u16>(length++ << 1, lieOf(lowest(cards)), ROWS);
    store<u16>(length++ << 1, coverOf(lowest(cards)), ROWS);
  }
  return length;
}

export function searchQuick(capacity: u32, shake: u32, seed: u32): bool {
  useNetwork(QUICK_NETWORK);
  let outcome = openBestFirst(false, 33 - clz(capacity), capacity, shake, seed);
  for (let isClear = false; !isClear; ) isClear = clearTable();
  while (outcome == Outcome.Running) outcome = stepBestFirst();
  return outcome == Outcome.Solved;
}
export function nodeCount(): u32 { return indexOf(unused); }

function writeInput(): void {
  let at = INPUT + 1;
  for (let column: u32 = 0; column < COLUMNS; column++) {
    at += count(membersOf(column));
    let back = at;
    for (let card = topOf(column); card != FLOOR; card = under(card)) store<u8>(--back, card);
    store<u8>(at++, END_OF_PILE);
  }
  for (let cards = read(HELD); cards; cards &= cards - 1) store<u8>(at++, lowest(cards));
  store<u8>(at, END_OF_PILE);
}
export function countChildren(index: u32): u32 {
  visit(nodeAt(index));
  return listCompoundMoves();
}
export function takeChild(index: u32, child: i32): u32 {
  visit(nodeAt(index));
  if (child >= 0) play(moveAt(child));
  writeInput();
  return isWon() ? 0 : writeRows();
}
