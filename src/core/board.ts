import { type Card, cardOf, DECK, KING, rankOf, type Suit, suitOf, SUITS, upTo } from './cards.js';
import { checkVariant, type Engine, type Origin, originOf } from './engine.js';
import { FreecellError, refuseCard, refuseColumns } from './errors.js';
import { type Board, FOUNDATIONS, type Position, topOf } from './position.js';

export const EMPTY_BOARD: Board = { columns: [], hidden: [], cells: [], stock: [], waste: [], home: [] };

export function boardOf(position: Position): Board {
  const { columns, hidden = columns.map(() => 0), cells = [], stock = [], waste = [], completed = [] } = position;
  const home = [
    ...FOUNDATIONS.flatMap((pile) => topOf(position, pile) ?? []),
    ...completed.map((suit) => cardOf(KING, suit)),
  ];
  return { columns, hidden, cells, stock, waste, home };
}

/** A fresh deal shows which piles and which cards a game has. */
export const sampleOf = <P extends Position>(engine: Engine<P>, variant: number = engine.variants[0]): P =>
  engine.deal(1, variant);

export const cardsOn = ({ home, waste, stock, cells, columns }: Board): Card[] => [
  ...home.flatMap((card) => (DECK.includes(card) ? upTo(rankOf(card), suitOf(card)) : card)),
  ...waste,
  ...stock,
  ...cells.filter((card) => card !== null),
  ...columns.flat(),
];

/** The top card of each foundation, if the cards that are absent from a table are there, as far up as they follow each other. */
export const foundationsFrom = (absent: readonly Card[]): Card[] =>
  SUITS.flatMap((suit) =>
    upTo(KING, suit)
      .filter((card) => upTo(rankOf(card), suit).every((each) => absent.includes(each)))
      .slice(-1),
  );

const suitsOn = (board: Board): Suit[] => [...new Set(cardsOn(board).map((card) => suitOf(String(card) as Card)))];

/** The suits that a variant is played with. */
export function suitsOf(engine: Engine, variant: number): Suit[] {
  const inPlay = suitsOn(boardOf(sampleOf(engine, variant)));
  return SUITS.filter((suit) => inPlay.includes(suit));
}

/** The first variant that has as many suits as the board. */
export function likeliestVariant(engine: Engine, board: Board): number {
  const { length } = suitsOn(board).filter((suit) => SUITS.includes(suit));
  return engine.variants.find((variant) => suitsOf(engine, variant).length >= length) ?? engine.variants[0];
}

/** Says on which line of a text a card was last seen. */
export type LineOf = (card: Card) => number | undefined;

function checkCards(board: Board, deck: readonly Card[], lineOf?: LineOf): void {
  const unseen = [...deck];
  for (const card of cardsOn(board)) {
    if (!DECK.includes(card)) refuseCard(String(card));
    if (!unseen.includes(card)) {
      const isSingle = deck.filter((each) => each === card).length === 1;
      const message = isSingle ? `${card} appears twice.` : `There is one ${card} too many.`;
      throw new FreecellError('duplicate-card', message, { text: card, line: lineOf?.(card) });
    }
    unseen.splice(unseen.indexOf(card), 1);
  }
  const text = DECK.flatMap((card) => unseen.filter((each) => each === card)).join(' ');
  if (text) throw new FreecellError('missing-card', `Missing: ${text}.`, { text });
}

/** Keeps each card in the cell that it is in, or closes the holes where the game has fewer cells than the board. */
function fitCells(cells: Board['cells'], length: number, lineOf?: LineOf): Board['cells'] {
  const held = cells.filter((card) => card !== null);
  const count = held.length;
  if (count > length) {
    const message = `${count} cards are in cells, but the game has ${length} cells.`;
    throw new FreecellError('too-many-cells', message, { count, line: lineOf?.(held[0]) });
  }
  const fitted = cells.slice(length).some(Boolean) ? held : cells;
  return Array.from({ length }, (_, index) => fitted[index] ?? null);
}

function heightsOf(home: readonly Card[]): Position['foundations'] {
  const heights = { C: 0, D: 0, H: 0, S: 0 };
  for (const card of home) heights[suitOf(card)] = rankOf(card);
  return heights;
}

/** What a board has that the game has no place for. */
function strayPart({ hidden, cells, stock, waste, home }: Board, sample: Position): string | undefined {
  if (!sample.cells && cells.some(Boolean)) return 'cells';
  if (!sample.hidden && hidden.some(Boolean)) return 'face-down cards';
  if (!sample.stock && stock.length) return 'stock';
  if (!sample.waste && waste.length) return 'waste';
  const isAtHome = (card: Card): unknown => sample.foundations ?? (sample.completed && rankOf(card) === KING);
  return home.every(isAtHome) ? undefined : 'foundations';
}

/** The game's position that a board shows. Throws unless it has just that game's piles and cards. */
export function positionOf<P extends Position>(engine: Engine<P>, board: Board, variant?: number, lineOf?: LineOf): P {
  const sample = sampleOf(engine, checkVariant(engine, variant ?? likeliestVariant(engine, board)));
  const { columns, hidden, stock, waste, home } = board;
  if (columns.length !== sample.columns.length) refuseColumns(columns.length, sample.columns.length);
  checkCards(board, cardsOn(boardOf(sample)), lineOf);
  const stray = strayPart(board, sample);
  if (stray) throw new FreecellError('bad-position', `This game has no ${stray}.`);
  const cells = fitCells(board.cells, sample.cells?.length ?? 0, lineOf);
  const piles = { columns, hidden, cells, stock, waste, foundations: heightsOf(home), completed: home.map(suitOf) };
  const position = { ...sample, ...Object.fromEntries(Object.entries(piles).filter(([name]) => name in sample)) };
  engine.check?.(position);
  return position;
}

/** The same deal or board, under another variant. */
export const withVariant = <P extends Position>(
  engine: Engine<P>,
  { deal, start }: Origin<P>,
  variant: number,
): Origin<P> => (deal ? originOf(engine, deal, variant) : { deal, start: positionOf(engine, boardOf(start), variant) });

function hasShapeOf(sample: Position, position: Position | null): boolean {
  const isList = (name: keyof Position): boolean => !sample[name] || Array.isArray(position?.[name]);
  const isWithin = (most: number, count = -1): boolean => Number.isInteger(count) && count >= 0 && count <= most;
  const isColumn = (cards: readonly Card[], index: number): boolean =>
    Array.isArray(cards) && (!sample.hidden || isWithin(Math.max(cards.length - 1, 0), position?.hidden?.[index]));
  return (
    (['columns', 'hidden', 'cells', 'stock', 'waste', 'completed'] as const).every(isList) &&
    position?.columns.length === sample.columns.length &&
    position.columns.every(isColumn) &&
    (!sample.foundations || SUITS.every((suit) => isWithin(KING, position.foundations?.[suit])))
  );
}

/** Copies a caller's position, so that the caller cannot change it later. Throws unless it has exactly the game's piles and cards. */
export function checkedCopy<P extends Position>(engine: Engine<P>, position: P): P {
  const sample = sampleOf(engine);
  if (!hasShapeOf(sample, position)) {
    const message = `This has not the shape of a position of ${engine.name}, with its ${sample.columns.length} columns.`;
    throw new FreecellError('bad-position', message);
  }
  // A framework's reactive proxy cannot go through `structuredClone`.
  const copy = JSON.parse(JSON.stringify(boardOf(position))) as Board;
  return positionOf(engine, copy, engine.variantOf(position) ?? NaN);
}
