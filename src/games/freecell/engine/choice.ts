import { DECK, isRed, KING, rankOf } from '../../../core/cards.js';
import { cardsIn, cardsOf, HOME, isColumn, isHome, topOf, unorderedKey } from '../../../core/position.js';
import { locate, type Move, type Position } from './position.js';
import { capacity, legalMoves, play } from './rules.js';

/**
 * How good a place a legal move is for a tap: home, else a column that the cards build on, else a free cell or an empty
 * column, of which a king prefers the column. Trading one cell for another, or one empty column for another, is worth nothing.
 */
export function worthOfTap(position: Position, move: Move): number {
  const { from, to, count } = move;
  if (to === HOME) return 5;
  if (!isColumn(to)) return isColumn(from) ? 2 : 0;
  if (topOf(position, to)) return 4;
  if (isColumn(from) && cardsIn(position, from).length === count) return 0;
  return rankOf(cardsOf(position, move)[0]) === KING ? 3 : 1;
}

const WORTH_OF_CARD_HOME = 4;
const WORTH_OF_ROOM = 2;
const NEEDED_CARDS = 4;

/** A rough measure: cards home, room to move, few broken runs, and little on top of the lowest cards. */
function promise(position: Position): number {
  const left = DECK.filter((card) => !isHome(position, card));
  const buried = left.slice(0, NEEDED_CARDS).reduce((sum, card) => sum + (locate(position, card)?.count ?? 0), 0);
  const breaks = position.columns.flatMap((cards) =>
    cards.slice(1).filter((card, index) => rankOf(card) > rankOf(cards[index]) || isRed(card) === isRed(cards[index])),
  ).length;
  return WORTH_OF_ROOM * Math.log2(capacity(position)) - WORTH_OF_CARD_HOME * left.length - buried - breaks;
}

/** The most useful-looking move that leads to none of the `seen` positions. No search stands behind it. */
export function usefulMove(position: Position, seen: readonly Position[]): Move | undefined {
  const known = new Set([position, ...seen].map(unorderedKey));
  let best: Move | undefined;
  let highest = -Infinity;
  for (const move of legalMoves(position)) {
    const next = play(position, move);
    const score = known.has(unorderedKey(next)) ? -Infinity : promise(next);
    if (score > highest) [best, highest] = [move, score];
  }
  return best;
}
