import { type Card, rankOf, type Suit, suitOf } from '../../../core/cards.js';
import { pileKey, STOCK, unorderedKey } from '../../../core/position.js';

export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10'] as const;

export type Column = (typeof COLUMNS)[number];
export type Pile = Column | 's' | 'all';

export interface Move {
  readonly from: Column | 's';
  readonly to: Column | 'all';
  readonly count: number;
}

export interface Position {
  /** Ten columns, the deepest card first. */
  readonly columns: readonly (readonly Card[])[];
  /** How many cards of each column lie face down. */
  readonly hidden: readonly number[];
  /** The next card to come is the first. */
  readonly stock: readonly Card[];
  /** The suit of each run that has left the table, in order. */
  readonly completed: readonly Suit[];
  readonly suits: 1 | 2 | 4;
}

export const DEAL_ROW: Move = { from: STOCK, to: 'all', count: COLUMNS.length };

export const fitsOn = (card: Card, base: Card): boolean => rankOf(card) + 1 === rankOf(base);

export const joins = (card: Card, base: Card): boolean => suitOf(card) === suitOf(base) && fitsOn(card, base);

/** The order of the columns counts only while there are rows to deal. */
export const keyOf = (position: Position): string =>
  position.stock.length ? [...COLUMNS, STOCK].map((pile) => pileKey(position, pile)).join() : unorderedKey(position);
