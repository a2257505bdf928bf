import { ALL, nextHome, pairsOf, previousHome, safeCards } from './cards';
import { openPairs } from './moves';
import { Position } from './position';

/*
 * In draw 1 a card of the talon can be taken at any time, and taking it changes nothing for the others. So in any win,
 * its move can be put off until just before the first move that needs it: meanwhile it only leaves a place free. A
 * search that takes no card sooner therefore loses no win. These are the cards that the very next move could need.
 */

/**
 * A card in a column is needed only if no card of its pair is open, and then in one of three ways. A locked card goes
 * on it, or one from home that is not safe there. Or the load of its twin does, so that the twin can go home. Or another
 * card of the talon does, which is needed in turn.
 */
export function neededInColumn(position: Position, home: u64): u64 {
  const closed = ~openPairs(position.out & ~home, position.locked);
  const loads = position.locked | (home & ~safeCards(home));
  let needed = ((pairsOf(loads) << 4) | pairsOf(position.out & nextHome(home))) & closed;
  for (let more: u64; (more = (pairsOf(needed & position.talon) << 4) & closed & ~needed);) needed |= more;
  return needed;
}

/** A card at home is needed only by the next of its suit. So it can wait while that one is buried, or waits itself. */
export function neededAtHome(position: Position): u64 {
  let waiting = ALL & ~position.out & ~position.talon;
  for (let more: u64; (more = previousHome(waiting) & position.talon & ~waiting);) waiting |= more;
  return ~waiting;
}
