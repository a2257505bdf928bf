import { ALL, KINGS, nextHome, oneOfEach, pairsOf, sizeOf, tallyOf, topsOf } from './cards';
import { grounded, Position } from './position';

/*
 * The moves of a position, as sets of cards. `findMoves` returns them in this module's variables.
 *
 * The loose game is a relaxation of Klondike, in which the talon's cards are `floating`: they can always be taken, and
 * put back. A position that is lost in the loose game is lost in the real one.
 */

const COLUMNS = 7;

/* Reversible moves. Up: a column's card that is not locked goes home. Down: a foundation's card comes back. */
export let ups: u64 = 0;
export let downs: u64 = 0;
/* Irreversible moves: those of a locked card, or of a card of the talon. */
export let toHome: u64 = 0;
export let toColumn: u64 = 0;

/** For each pair, how many cards must be lying on it, in the form of `tallyOf`. */
function loadOn(shown: u64, locked: u64): u64 {
  return (tallyOf(shown & ~locked) << 4) & ALL;
}

/** The pairs that have an uncovered card. Either twin can be made that card, so both are in the result. */
export function openPairs(shown: u64, locked: u64): u64 {
  return pairsOf(tallyOf(shown) & ~loadOn(shown, locked));
}

export function findMoves(position: Position, home: u64, reach: u64, floating: u64): void {
  const locked = position.locked;
  let shown = position.out & ~home & ~floating;
  let spare = floating & ~home;
  // A floating card counts as being in a column only if another card must be lying on it.
  for (let needed: u64; spare && (needed = oneOfEach(spare & pairsOf(loadOn(shown, locked) & ~tallyOf(shown))));) {
    shown |= needed;
    spare ^= needed;
  }
  const hasSpace = sizeOf(locked | (shown & KINGS)) < COLUMNS;
  let open = openPairs(shown, locked);
  const spaces = hasSpace ? KINGS : 0;
  for (let more: u64; (more = pairsOf(spare & ((open >> 4) | spaces)) & ~open);) open |= more;

  const next = nextHome(home);
  const tops = topsOf(home);
  const placeable = (open >> 4) | spaces;
  ups = next & ((shown & ~locked & open) | (floating & (open | pairsOf(spare))));
  downs = tops & (placeable | floating);
  toHome = next & ((locked & open) | reach);
  // Moving a column's only run gains nothing but an empty column. That can wait until a king needs one and none is
  // empty.
  const isSpaceWanted = !hasSpace && ((locked | reach | spare | tops) & KINGS) != 0;
  toColumn = placeable & (reach | (isSpaceWanted ? locked : locked & ~grounded));
}
