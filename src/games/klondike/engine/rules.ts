import { buildsOn, type Card, KING, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import type { Refusal } from '../../../core/errors.js';
import { indexOf, runLength, spliced, STOCK, topOf } from '../../../core/stock/columns.js';
import { refuseMove, type StockStep } from '../../../core/stock/game.js';
import {
  cardsOf,
  COLUMNS,
  fitsHome,
  foundationOf,
  FOUNDATIONS,
  HOME,
  isFoundation,
  type Move,
  type Position,
  type Source,
  WASTE,
} from './position.js';

export interface Step extends StockStep<Position, Move> {
  /** The card that it turned face up in a column. */
  readonly turned?: Card;
}

const SOURCES: readonly Source[] = [WASTE, ...COLUMNS, ...FOUNDATIONS];

export const isWon = ({ foundations }: Position): boolean => SUITS.every((suit) => foundations[suit] === KING);

/** How many cards can be lifted off a pile together. */
export const liftable = (position: Position, from: string): number =>
  indexOf(from) < 0 ? cardsOf(position, { from, count: 1 }).length : runLength(position, from, buildsOn);

/** What a press of the stock does. Nothing once the stock and the waste are both empty. */
export function stockMove({ stock, waste, draw }: Position): Move | undefined {
  if (stock.length) return { from: STOCK, to: WASTE, count: Math.min(draw, stock.length) };
  return waste.length ? { from: WASTE, to: STOCK, count: waste.length } : undefined;
}

const fitsColumn = (card: Card, base: Card | undefined): boolean =>
  base ? buildsOn(card, base) : rankOf(card) === KING;

/** Why a move is illegal; nothing if it is legal. */
export function refusalOf(position: Position, move: Move): Refusal | undefined {
  // Callers outside TypeScript can pass anything.
  const { from, to, count } = Object(move) as Move;
  if (from === STOCK || to === STOCK) {
    const legal = stockMove(position);
    if (!legal) return 'empty-pile';
    return legal.from === from && legal.to === to && legal.count === count ? undefined : 'bad-move';
  }
  const isKnown = SOURCES.includes(from) && (to === HOME ? !isFoundation(from) : COLUMNS.some((each) => each === to));
  if (!isKnown || from === to || !Number.isInteger(count) || count < 1) return 'bad-move';
  const run = liftable(position, from);
  if (count > run) return run ? 'not-a-run' : 'empty-pile';
  const [card] = cardsOf(position, move);
  if (to === HOME) return count > 1 ? 'one-card-only' : fitsHome(position, card) ? undefined : 'foundation-order';
  const base = topOf(position, to);
  return fitsColumn(card, base) ? undefined : base ? 'column-order' : 'kings-only';
}

/** Every legal move: those of the waste, the columns and the foundations, and last the stock's. */
export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  const bases = position.columns.map((cards) => cards.at(-1));
  for (const from of SOURCES) {
    const run = cardsOf(position, { from, count: liftable(position, from) });
    run.forEach((card, index) => {
      const count = run.length - index;
      if (count === 1 && fitsHome(position, card)) moves.push({ from, to: HOME, count });
      bases.forEach((base, at) => fitsColumn(card, base) && moves.push({ from, to: COLUMNS[at], count }));
    });
  }
  const turn = stockMove(position);
  return turn ? [...moves, turn] : moves;
}

const withHeight = (position: Position, card: Card, height: number): Position => ({
  ...position,
  foundations: { ...position.foundations, [suitOf(card)]: height },
});

function taken(position: Position, { from, count }: Move, [card]: readonly Card[]): Position {
  if (from === STOCK) return { ...position, stock: position.stock.slice(count) };
  if (from === WASTE) return { ...position, waste: position.waste.slice(0, -count) };
  return isFoundation(from) ? withHeight(position, card, rankOf(card) - 1) : spliced(position, from, count);
}

function laid(position: Position, { to }: Move, cards: readonly Card[]): Position {
  if (to === STOCK) return { ...position, stock: cards };
  if (to === WASTE) return { ...position, waste: [...position.waste, ...cards] };
  return to === HOME ? withHeight(position, cards[0], rankOf(cards[0])) : spliced(position, to, 0, cards);
}

export function step(before: Position, given: Move): Step {
  refuseMove(refusalOf(before, given));
  const { from, to, count } = given;
  const move = { from, to, count };
  const cards = from === STOCK ? before.stock.slice(0, count) : cardsOf(before, move);
  const position = laid(taken(before, move, cards), move, cards);
  const hasTurned = position.hidden[indexOf(from)] !== before.hidden[indexOf(from)];
  const transfers = [to === HOME ? { ...move, to: foundationOf(cards[0]) } : move];
  return { move, cards, auto: [], position, transfers, turned: hasTurned ? topOf(position, from) : undefined };
}

/** The position after a move. An illegal move throws a `FreecellError` with a reason code. */
export const play = (position: Position, move: Move): Position => step(position, move).position;
