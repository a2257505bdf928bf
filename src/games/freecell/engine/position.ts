import type { Card, Suit } from '../../../core/cards.js';
import { cardsIn, CELLS, cellsOf, HOME } from '../../../core/position.js';

export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;
export const MAX_CELLS = 4;

export type Column = (typeof COLUMNS)[number];
export type Source = Column | (typeof CELLS)[number];
export type Pile = Source | typeof HOME;

export const PILES: readonly Pile[] = [...COLUMNS, ...CELLS, HOME];

export interface Move {
  readonly from: Source;
  readonly to: Pile;
  readonly count: number;
}

export interface Position {
  /** Eight columns, the deepest card first. */
  readonly columns: readonly (readonly Card[])[];
  /** Zero to four free cells. */
  readonly cells: readonly (Card | null)[];
  /** The highest rank home in each suit, 0 to 13. */
  readonly foundations: Readonly<Record<Suit, number>>;
}

export const sourcesOf = (position: Position): Source[] => [...COLUMNS, ...cellsOf(position)];

/** Where a card lies, with all that lies on it; nothing if it is home. */
export function locate(position: Position, card: Card): Omit<Move, 'to'> | undefined {
  for (const from of sourcesOf(position)) {
    const cards = cardsIn(position, from);
    if (cards.includes(card)) return { from, count: cards.length - cards.indexOf(card) };
  }
  return undefined;
}
