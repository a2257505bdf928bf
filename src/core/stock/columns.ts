import type { Card } from '../cards.js';

/** What the position of every game with a stock has. */
export interface Dealt {
  /** The deepest card first. */
  readonly columns: readonly (readonly Card[])[];
  /** How many cards of each column lie face down. Its last card never does. */
  readonly hidden: readonly number[];
  /** The next card to come is the first. */
  readonly stock: readonly Card[];
}

export const STOCK = 's';

/** A column's index from its name; -1 for any other pile. */
export const indexOf = (pile: string): number => (Number(pile) || 0) - 1;

export const cardsIn = ({ columns }: Dealt, pile: string): readonly Card[] => columns[indexOf(pile)] ?? [];

export const topOf = (position: Dealt, pile: string): Card | undefined => cardsIn(position, pile).at(-1);

export const hiddenIn = ({ hidden }: Dealt, pile: string): number => hidden[indexOf(pile)] ?? 0;

export const hiddenCount = ({ hidden }: Dealt): number => hidden.reduce((sum, count) => sum + count);

/** Whether one card may lie on another and move with it. */
export type Joins = (card: Card, base: Card) => boolean;

/** How many cards at the end of a column can be lifted together. */
export function runLength(position: Dealt, pile: string, joins: Joins): number {
  const cards = cardsIn(position, pile);
  let start = cards.length - 1;
  while (start > hiddenIn(position, pile) && joins(cards[start], cards[start - 1])) start--;
  return cards.length && cards.length - start;
}

/** Takes `count` cards off a column and puts others on it. A face-down card that is left at its end turns. */
export function spliced<Position extends Dealt>(
  position: Position,
  pile: string,
  count: number,
  added: readonly Card[] = [],
): Position {
  const index = indexOf(pile);
  const columns = [...position.columns];
  const hidden = [...position.hidden];
  columns[index] = [...columns[index].slice(0, -count || undefined), ...added];
  hidden[index] = Math.min(hidden[index], Math.max(columns[index].length - 1, 0));
  return { ...position, columns, hidden };
}

/** Each column as text, face-down cards included. */
export const columnKeys = ({ columns, hidden }: Dealt): string[] =>
  columns.map((cards, index) => hidden[index] + cards.join(''));
