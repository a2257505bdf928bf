import { SUITS } from '../../../core/cards.js';
import { hiddenCount, STOCK, unorderedKey, WASTE } from '../../../core/position.js';
import type { Position } from './position.js';
import { isWon, legalMoves, play } from './rules.js';

/** With more ways than this to shuffle the cards about, a game is not called stuck. */
const MOST_POSITIONS = 300;

/** Whether no series of moves can turn a card, play one from the stock, or take a foundation higher than it is. */
export function isStuck(start: Position): boolean {
  const reached = new Map([[unorderedKey(start), start]]);
  for (const before of reached.values()) {
    for (const move of legalMoves(before)) {
      const position = play(before, move);
      const turned = hiddenCount(position) < hiddenCount(start);
      const hasRisen = SUITS.some((suit) => position.foundations[suit] > start.foundations[suit]);
      if (turned || hasRisen || (move.from === WASTE && move.to !== STOCK) || reached.size > MOST_POSITIONS)
        return false;
      reached.set(unorderedKey(position), position);
    }
  }
  return !isWon(start);
}
