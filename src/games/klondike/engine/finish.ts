import { type Card, isRed, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import { cardsOf, hiddenCount, HOME, WASTE } from '../../../core/position.js';
import { playOut } from './play-out.js';
import type { Move, Position } from './position.js';
import { legalMoves, stockMove } from './rules.js';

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
export const finishingLine = (start: Position): Move[] | undefined =>
  hiddenCount(start) ? undefined : playOut(start, (position) => movesHome(position).at(0) ?? stockMove(position));
