import { type Card, KING, rankOf, type Suit, suitOf, upTo } from './cards.js';

/**
 * The piles of any game. Each game has the columns and some of the rest, and may add its variant.
 *
 * A move names a pile as `1`, `2`… for a column, `a` to `d` for a cell, `s` for the stock and `w` for the waste. Cards
 * go home to `h`, and come back from one foundation, such as `hS`. In a game without foundations, `h` is the completed runs.
 */
export interface Position {
  /** The deepest card first. */
  readonly columns: readonly (readonly Card[])[];
  /** How many cards of each column lie face down. Its last card never does. */
  readonly hidden?: readonly number[];
  readonly cells?: readonly (Card | null)[];
  /** The next card to come is the first. */
  readonly stock?: readonly Card[];
  /** The playable card is the last. */
  readonly waste?: readonly Card[];
  /** The highest rank home in each suit, 0 to 13. */
  readonly foundations?: Readonly<Record<Suit, number>>;
  /** The suit of each run that has left the table, in order. */
  readonly completed?: readonly Suit[];
}

/** A position as it is written down, before it is known to be one of any game. */
export interface Board extends Required<Omit<Position, 'foundations' | 'completed'>> {
  /** The highest card of each foundation or completed run. */
  readonly home: readonly Card[];
}

/** The last `count` cards of a pile. */
export interface Grip {
  readonly from: string;
  readonly count: number;
}

export interface Move extends Grip {
  readonly to: string;
}

export const STOCK = 's';
export const WASTE = 'w';
export const HOME = 'h';
export const CELLS = ['a', 'b', 'c', 'd'] as const;
export const FOUNDATIONS = ['hC', 'hD', 'hH', 'hS'] as const;

export type PileKind = 'column' | 'cell' | 'foundation' | 'stock' | 'waste';

export function kindOf(pile: string): PileKind {
  if (pile === STOCK) return 'stock';
  if (pile === WASTE) return 'waste';
  return pile[0] === HOME ? 'foundation' : pile < CELLS[0] ? 'column' : 'cell';
}

export const isColumn = (pile: string): boolean => kindOf(pile) === 'column';
export const isFoundation = (pile: string): boolean => kindOf(pile) === 'foundation';
export const foundationOf = (card: Card): (typeof FOUNDATIONS)[number] => `h${suitOf(card)}`;
export const usesStock = ({ from, to }: Move): boolean => from === STOCK || to === STOCK;

export const isSameMove = (a: Move | undefined, b: Move | undefined): boolean =>
  a?.from === b?.from && a?.to === b?.to && a?.count === b?.count;

/** A column's or a cell's place in its own row, from 0. */
export const indexOf = (pile: string): number =>
  isColumn(pile) ? Number(pile) - 1 : (CELLS as readonly string[]).indexOf(pile);

export const columnsOf = ({ columns }: Position): string[] => columns.map((_, index) => String(index + 1));
export const cellsOf = ({ cells = [] }: Position): (typeof CELLS)[number][] => CELLS.slice(0, cells.length);

/** The names of all the piles that hold, or can hold, a card. */
export const pilesOf = (position: Position): string[] => [
  ...(position.stock ? [STOCK] : []),
  ...(position.waste ? [WASTE] : []),
  ...columnsOf(position),
  ...cellsOf(position),
  ...(position.foundations ? FOUNDATIONS : []),
  ...(position.completed ? [HOME] : []),
];

/** The deepest first. None for a pile that the game does not have. */
export function cardsIn(position: Position, pile: string): readonly Card[] {
  switch (kindOf(pile)) {
    case 'column':
      return position.columns[Number(pile) - 1] ?? [];
    case 'cell': {
      const card = position.cells?.[indexOf(pile)];
      return card ? [card] : [];
    }
    case 'stock':
      return [...(position.stock ?? [])].reverse();
    case 'waste':
      return position.waste ?? [];
    case 'foundation': {
      const { foundations, completed = [] } = position;
      const suit = pile[1] as Suit | undefined;
      return suit ? upTo(foundations?.[suit] ?? 0, suit) : completed.flatMap((each) => upTo(KING, each));
    }
  }
}

export const topOf = (position: Position, pile: string): Card | undefined => cardsIn(position, pile).at(-1);

/** In the order that they are laid down, which from the stock is one by one. */
export const cardsOf = (position: Position, { from, count }: Grip): readonly Card[] =>
  from === STOCK ? (position.stock ?? []).slice(0, count) : cardsIn(position, from).slice(-count);

/** How many of a pile's cards lie face down. */
export function hiddenIn({ hidden, stock }: Position, pile: string): number {
  return (pile === STOCK ? stock?.length : isColumn(pile) ? hidden?.[indexOf(pile)] : 0) ?? 0;
}

/** The face-down cards of all columns. */
export const hiddenCount = ({ hidden = [] }: Position): number => hidden.reduce((sum, count) => sum + count, 0);

/** Whether writing a position down would tell the player anything. */
export const hasSecrets = (position: Position): boolean => hiddenCount(position) + hiddenIn(position, STOCK) > 0;

export const isHome = ({ foundations }: Position, card: Card): boolean =>
  rankOf(card) <= (foundations?.[suitOf(card)] ?? 0);

export const fitsHome = ({ foundations }: Position, card: Card): boolean =>
  foundations?.[suitOf(card)] === rankOf(card) - 1;

/** Whether one card may lie on another and move with it. */
export type Joins = (card: Card, base: Card) => boolean;

/** How many face-up cards at the end of a pile form a run. */
export function runLength(position: Position, pile: string, joins: Joins): number {
  const cards = cardsIn(position, pile);
  const hidden = hiddenIn(position, pile);
  let start = cards.length - 1;
  while (start > hidden && joins(cards[start], cards[start - 1])) start--;
  return cards.length && cards.length - start;
}

const replaced = <Item>(list: readonly Item[], index: number, item: Item): Item[] =>
  list.map((old, at) => (at === index ? item : old));

/** Replaces the cards of any pile but the completed runs. A face-down card that is left at the end of a column turns. */
export function withCards<P extends Position>(position: P, pile: string, cards: readonly Card[]): P {
  const { columns, hidden, cells, foundations } = position;
  const index = indexOf(pile);
  switch (kindOf(pile)) {
    case 'column': {
      const changed = { ...position, columns: replaced(columns, index, cards) };
      const most = Math.max(cards.length - 1, 0);
      return hidden && hidden[index] > most ? { ...changed, hidden: replaced(hidden, index, most) } : changed;
    }
    case 'cell':
      return { ...position, cells: replaced(cells ?? [], index, cards.at(0) ?? null) };
    case 'stock':
      return { ...position, stock: [...cards].reverse() };
    case 'waste':
      return { ...position, waste: cards };
    case 'foundation':
      return { ...position, foundations: { ...foundations, [pile[1]]: cards.length } };
  }
}

/** A move between two particular piles: one that goes home names its card's foundation. */
export const transferOf = (position: Position, move: Move): Move =>
  move.to === HOME && position.foundations ? { ...move, to: foundationOf(cardsOf(position, move)[0]) } : move;

/** Carries cards from one pile to another, with no regard to the rules. */
export function shift<P extends Position>(position: P, move: Move): P {
  const { from, to, count } = transferOf(position, move);
  const cards = cardsOf(position, move);
  const lifted = withCards(position, from, cardsIn(position, from).slice(0, -count));
  return withCards(lifted, to, [...cardsIn(lifted, to), ...(to === STOCK ? [...cards].reverse() : cards)]);
}

/** A pile's cards as one text, with how many are face down. */
export const pileKey = (position: Position, pile: string): string =>
  hiddenIn(position, pile) + cardsIn(position, pile).join('');

/** Equal for positions of one variant that differ only in the order of their columns or cells. */
export function unorderedKey(position: Position): string {
  const { columns, hidden, cells = [], stock = [], waste = [] } = position;
  const piles = columns.map((cards, index) => (hidden?.[index] ?? 0) + cards.join(''));
  return [piles.sort(), [...cells].sort(), waste, stock].join('|');
}
