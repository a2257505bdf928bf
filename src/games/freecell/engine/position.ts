import { type Card, DECK, rankOf, type Suit, suitOf, SUITS, KING } from '../../../core/cards.js';
import { excerpt, FreecellError } from '../../../core/errors.js';

export const COLUMNS = ['1', '2', '3', '4', '5', '6', '7', '8'] as const;
export const CELLS = ['a', 'b', 'c', 'd'] as const;
export const HOME = 'h';
export const MAX_CELLS = 4;

export type Column = (typeof COLUMNS)[number];
export type Cell = (typeof CELLS)[number];
export type Source = Column | Cell;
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

export const isColumn = (pile: Pile): pile is Column => pile < 'a';

/** A column's or a cell's place in its own row, from 0. */
export const indexOf = (pile: Source): number => (isColumn(pile) ? COLUMNS.indexOf(pile) : CELLS.indexOf(pile));

export const cellsOf = (position: Position): Cell[] => CELLS.slice(0, position.cells.length);

export const sourcesOf = (position: Position): Source[] => [...COLUMNS, ...cellsOf(position)];

export function cardsIn(position: Position, pile: Source): readonly Card[] {
  if (isColumn(pile)) return position.columns[indexOf(pile)];
  const card = position.cells[indexOf(pile)];
  return card ? [card] : [];
}

export const topOf = (position: Position, pile: Source): Card | undefined => cardsIn(position, pile).at(-1);

export const isHome = (position: Position, card: Card): boolean => rankOf(card) <= position.foundations[suitOf(card)];

/** A card together with all that lies on it. */
export type Grip = Omit<Move, 'to'>;

/** Where a card lies; nothing if it is home. */
export function locate(position: Position, card: Card): Grip | undefined {
  for (const from of sourcesOf(position)) {
    const cards = cardsIn(position, from);
    if (cards.includes(card)) return { from, count: cards.length - cards.indexOf(card) };
  }
  return undefined;
}

export const cardsOf = (position: Position, grip: Grip): readonly Card[] =>
  cardsIn(position, grip.from).slice(-grip.count);

/** Equal for positions that differ only in the order of their columns or cells. */
export const keyOf = (position: Position): string =>
  `${position.columns.map(String).sort().join('/')}|${[...position.cells].sort().join()}`;

export function checkCells(cells: number): void {
  if (!Number.isInteger(cells) || cells < 0 || cells > MAX_CELLS) {
    throw new FreecellError('bad-cells', 'The number of free cells must be 0 to 4.');
  }
}

function isWellFormed(position: Partial<Position> | null): boolean {
  const { columns, cells, foundations } = position ?? {};
  const isRank = (rank = -1): boolean => Number.isInteger(rank) && rank >= 0 && rank <= KING;
  return (
    Array.isArray(columns) &&
    columns.length === COLUMNS.length &&
    columns.every(Array.isArray) &&
    Array.isArray(cells) &&
    cells.length <= MAX_CELLS &&
    SUITS.every((suit) => isRank(foundations?.[suit]))
  );
}

/** Refuses anything but one whole deck. `lineOf` says on which line of a text a card was last seen. */
export function checkPosition(position: Position, lineOf?: (card: Card) => number | undefined): void {
  if (!isWellFormed(position)) {
    throw new FreecellError('bad-position', 'A position has 8 columns, 0 to 4 cells and 4 foundations.');
  }
  const unseen = new Set(DECK.filter((card) => !isHome(position, card)));
  for (const card of [...position.cells.filter((held) => held !== null), ...position.columns.flat()]) {
    if (unseen.delete(card)) continue;
    const text = excerpt(String(card));
    if (!DECK.includes(card)) throw new FreecellError('unknown-card', `"${text}" is not a card.`, { text });
    throw new FreecellError('duplicate-card', `${text} appears twice.`, { text, line: lineOf?.(card) });
  }
  if (unseen.size) {
    const text = [...unseen].join(' ');
    throw new FreecellError('missing-card', `Missing: ${text}.`, { text });
  }
}
