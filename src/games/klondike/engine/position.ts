import type { Card, Suit } from '../../../core/cards.js';
import type { FOUNDATIONS } from '../../../core/position.js';

export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7'] as const;

export type Column = (typeof COLUMNS)[number];
export type Source = Column | (typeof FOUNDATIONS)[number] | 's' | 'w';
export type Pile = Source | 'h';

export interface Move {
  readonly from: Source;
  readonly to: Column | 'h' | 's' | 'w';
  readonly count: number;
}

export interface Position {
  /** Seven columns, the deepest card first. */
  readonly columns: readonly (readonly Card[])[];
  /** How many cards of each column lie face down. */
  readonly hidden: readonly number[];
  /** The next card to come is the first. */
  readonly stock: readonly Card[];
  /** The playable card is the last. */
  readonly waste: readonly Card[];
  /** The highest rank home in each suit, 0 to 13. */
  readonly foundations: Readonly<Record<Suit, number>>;
  readonly draw: 1 | 3;
}
