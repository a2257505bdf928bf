import { DECK, isRed, KING, rankOf } from '../../../core/cards.js';
import {
  cardsIn,
  cardsOf,
  type Grip,
  HOME,
  isColumn,
  isHome,
  keyOf,
  locate,
  type Move,
  type Position,
  topOf,
} from './position.js';
import { capacity, legalMoves, movesOf, play } from './rules.js';

/**
 * Where a tap sends cards: home, else a column they build on, else a free cell or an empty column. A run or a king
 * prefers the column. Trading one cell for another, or one empty column for another, is never chosen.
 */
export function bestMove(position: Position, grip: Grip): Move | undefined {
  const moves = movesOf(position, grip);
  const building = moves.find(({ to }) => to === HOME || (isColumn(to) && topOf(position, to)));
  if (building || !moves.length) return building;
  const fromColumn = isColumn(grip.from);
  const wholeColumn = fromColumn && cardsIn(position, grip.from).length === grip.count;
  const toColumn = moves.find(({ to }) => isColumn(to) && !wholeColumn);
  const toCell = moves.find(({ to }) => !isColumn(to) && fromColumn);
  return rankOf(cardsOf(position, grip)[0]) === KING ? (toColumn ?? toCell) : (toCell ?? toColumn);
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
  const known = new Set([position, ...seen].map(keyOf));
  let best: Move | undefined;
  let highest = -Infinity;
  for (const move of legalMoves(position)) {
    const next = play(position, move);
    const score = known.has(keyOf(next)) ? -Infinity : promise(next);
    if (score > highest) [best, highest] = [move, score];
  }
  return best;
}
