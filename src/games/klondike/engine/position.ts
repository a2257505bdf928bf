import { type Card, cardOf, rankOf, type Suit, suitOf } from '../../../core/cards.js';
import { cardsIn, columnKeys, type Dealt } from '../../../core/stock/columns.js';

export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7'] as const;
export const FOUNDATIONS = ['hC', 'hD', 'hH', 'hS'] as const;
export const WASTE = 'w';
export const HOME = 'h';

export type Column = (typeof COLUMNS)[number];
export type Source = Column | (typeof FOUNDATIONS)[number] | 's' | 'w';
export type Pile = Source | typeof HOME;

export interface Move {
  readonly from: Source;
  readonly to: Column | 'h' | 's' | 'w';
  readonly count: number;
}

export interface Position extends Dealt {
  /** The playable card is the last. */
  readonly waste: readonly Card[];
  /** The highest rank home in each suit, 0 to 13. */
  readonly foundations: Readonly<Record<Suit, number>>;
  readonly draw: 1 | 3;
}

export const isFoundation = (pile: string): boolean => pile[0] === HOME;

export const foundationOf = (card: Card): Source => `h${suitOf(card)}`;

export const fitsHome = ({ foundations }: Position, card: Card): boolean =>
  foundations[suitOf(card)] + 1 === rankOf(card);

/** The last `count` cards of a column or the waste, or the top of a foundation. */
export function cardsOf(position: Position, { from, count }: { from: string; count: number }): readonly Card[] {
  if (!isFoundation(from)) return (from === WASTE ? position.waste : cardsIn(position, from)).slice(-count);
  const suit = from[1] as Suit;
  return position.foundations[suit] ? [cardOf(position.foundations[suit], suit)] : [];
}

/** Equal for positions that differ only in the order of their columns. */
export const keyOf = (position: Position): string =>
  `${columnKeys(position).sort().join()}|${position.draw}${position.waste.join('')}|${position.stock.join('')}`;
