import { type Card, isRed, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import { hiddenCount, STOCK } from '../../../core/stock/columns.js';
import { cardsOf, HOME, type Move, type Position, WASTE } from './position.js';
import { isWon, legalMoves, play, stockMove } from './rules.js';

/** The moves to the foundations, the lowest card's first. */
const movesHome = (position: Position): Move[] =>
  legalMoves(position)
    .filter(({ to }) => to === HOME)
    .sort((a, b) => rankOf(cardsOf(position, a)[0]) - rankOf(cardsOf(position, b)[0]));

/** Blake and Gent's rule: at most 2 above both foundations of the other colour, and 3 above the other of its own. */
const isSafe = ({ foundations }: Position, card: Card): boolean =>
  SUITS.every(
    (suit) => suit === suitOf(card) || rankOf(card) <= foundations[suit] + (isRed(`A${suit}`) === isRed(card) ? 3 : 2),
  );

/** A move home that cannot spoil a win. In draw 3, taking a card from the waste changes which others come up. */
export const safeMove = (position: Position): Move | undefined =>
  movesHome(position).find(
    (move) => (move.from !== WASTE || position.draw === 1) && isSafe(position, cardsOf(position, move)[0]),
  );

/** The moves that win by only sending cards home and turning the stock, once no column has a face-down card. */
export function finishingLine(start: Position): Move[] | undefined {
  if (hiddenCount(start)) return undefined;
  const line: Move[] = [];
  let position = start;
  for (let idlePasses = 0, move; idlePasses < 2 && (move = movesHome(position).at(0) ?? stockMove(position));) {
    if (move.from !== STOCK) idlePasses = move.to === STOCK ? idlePasses + 1 : 0;
    position = play(position, move);
    line.push(move);
  }
  return isWon(position) ? line : undefined;
}
