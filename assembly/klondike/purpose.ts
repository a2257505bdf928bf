import { ALL, nextHome, pairsOf, previousHome, safeCards } from './cards';
import { openPairs } from './moves';
import { Position } from './position';

/*
 * In draw 1 a card of the talon can be taken at any time, and taking it does not affect the talon's other cards. So in
 * any win, taking it can be put off until just before the first move that needs the card: until then, the only
 * difference is that its destination stays free. A search that never takes a card sooner therefore loses no win. The
 * functions here find the cards that the very next move could need.
 */

/**
 * The cards that the next move could need in a column. A card is needed there only if its pair has no uncovered card,
 * and then only as a base for one of these: (1) a locked card, or a foundation's card that is not among the
 * `safeCards`; (2) the cards that lie on its twin, so that the twin can go home; (3) another card of the talon, which
 * is needed in turn.
 */
export function neededInColumn(position: Position, home: u64): u64 {
  const closed = ~openPairs(position.out & ~home, position.locked);
  const loads = position.locked | (home & ~safeCards(home));
  let needed = ((pairsOf(loads) << 4) | pairsOf(position.out & nextHome(home))) & closed;
  for (let more: u64; (more = (pairsOf(needed & position.talon) << 4) & closed & ~needed);) needed |= more;
  return needed;
}

/**
 * The cards that the next move could need on a foundation. Only the next card of the same suit needs one there. So a
 * talon card can wait while that next card is buried, or is itself waiting in the talon.
 */
export function neededAtHome(position: Position): u64 {
  let waiting = ALL & ~position.out & ~position.talon;
  for (let more: u64; (more = previousHome(waiting) & position.talon & ~waiting);) waiting |= more;
  return ~waiting;
}
