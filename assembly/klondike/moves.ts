import { ALL, KINGS, nextHome, oneOfEach, pairsOf, sizeOf, tallyOf, topsOf } from './cards';
import { grounded, Position } from './position';

/*
 * The moves of a position, as sets of cards. `findMoves` leaves them here.
 *
 * A loose position is one of an easier game, in which the `floating` cards of the talon can always be taken, and put
 * back. What is lost in that game is lost in the real one.
 */

const COLUMNS = 7;

/* These can be taken back at once: a card that is not locked goes home, or a foundation's card comes back. */
export let ups: u64 = 0;
export let downs: u64 = 0;
/* These cannot: they move a locked card, or one of the talon. */
export let toHome: u64 = 0;
export let toColumn: u64 = 0;

/** For each pair, the cards that must lie on it. */
function loadOn(shown: u64, locked: u64): u64 {
  return (tallyOf(shown & ~locked) << 4) & ALL;
}

/** In an open pair a card is uncovered, and either twin can be that card. */
export function openPairs(shown: u64, locked: u64): u64 {
  return pairsOf(tallyOf(shown) & ~loadOn(shown, locked));
}

export function findMoves(position: Position, home: u64, reach: u64, floating: u64): void {
  const locked = position.locked;
  let shown = position.out & ~home & ~floating;
  let spare = floating & ~home;
  // Floating cards lie in the columns only where others need them to lie on.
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
  // Moving the last run off a column gains only the space. That can wait until a king needs it and there is no other.
  const isSpaceWanted = !hasSpace && ((locked | reach | spare | tops) & KINGS) != 0;
  toColumn = placeable & (reach | (isSpaceWanted ? locked : locked & ~grounded));
}
