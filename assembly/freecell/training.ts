/* The tuner's build of the search: single stages, and the features of any node in them. It is not shipped. */
import { Moves, openBeam, stepBeam } from './beam';
import { DECK, lowest } from './cards';
import { listCompoundMoves } from './compound';
import { evaluate, NOTED_ROWS, notedRows } from './evaluate';
import { moveAt } from './moves';
import { play } from './play';
import { isWon } from './position';
import { Outcome, winner } from '../shared/progress';
import { coverOf, HOME, lieOf, read } from './record';
import { clearTable } from '../shared/table';
import { depthOf, NODE_BYTES, moveTo, parentOf, root, visit } from './tree';

export * from './index';
export { expansions } from '../shared/progress';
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

export function searchBeam(moves: Moves, width: u32, moveLimit: u32): bool {
  let outcome = openBeam(moves, width, moveLimit);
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
  return listCompoundMoves(false);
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
