import { buildsOn, type Card, KING, rankOf, SUITS } from '../../../core/cards.js';
import { accepted, plainStep, type Step } from '../../../core/engine.js';
import type { Refusal } from '../../../core/errors.js';
import {
  cardsOf,
  fitsHome,
  FOUNDATIONS,
  HOME,
  isColumn,
  isFoundation,
  runLength,
  STOCK,
  topOf,
  WASTE,
} from '../../../core/position.js';
import { COLUMNS, type Move, type Position, type Source } from './position.js';

const SOURCES: readonly Source[] = [WASTE, ...COLUMNS, ...FOUNDATIONS];

export const isWon = ({ foundations }: Position): boolean => SUITS.every((suit) => foundations[suit] === KING);

export const liftable = (position: Position, from: string): number =>
  isColumn(from) ? runLength(position, from, buildsOn) : Number(from !== STOCK && Boolean(topOf(position, from)));

/** What a press of the stock does. Nothing once the stock and the waste are both empty. */
export function stockMove({ stock, waste, draw }: Position): Move | undefined {
  if (stock.length) return { from: STOCK, to: WASTE, count: Math.min(draw, stock.length) };
  return waste.length ? { from: WASTE, to: STOCK, count: waste.length } : undefined;
}

export const fitsColumn = (card: Card, base: Card | undefined): boolean =>
  base ? buildsOn(card, base) : rankOf(card) === KING;

export function refusalOf(position: Position, move: Move): Refusal | undefined {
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

export const step = (before: Position, move: Move): Step<Position, Move> =>
  plainStep(before, accepted(move, refusalOf(before, move)));

export const play = (position: Position, move: Move): Position => step(position, move).position;
