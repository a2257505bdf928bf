import { type Card, KING, suitOf } from '../../../core/cards.js';
import type { Refusal } from '../../../core/errors.js';
import type { Move as Transfer } from '../../../core/rules.js';
import { cardsIn, runLength, spliced, STOCK, topOf } from '../../../core/stock/columns.js';
import { refuseMove, type StockStep } from '../../../core/stock/game.js';
import { type Column, COLUMNS, DEAL_ROW, FINISHED, fitsOn, joins, type Move, type Position } from './position.js';

export type Step = StockStep<Position, Move>;

export const RUNS = 8;
const POINTS = { start: 500, move: -1, run: 100 };

export const isWon = ({ completed }: Position): boolean => completed.length === RUNS;

export const liftable = (position: Position, from: string): number => runLength(position, from, joins);

function whyNoDeal({ stock, columns }: Position): Refusal | undefined {
  if (!stock.length) return 'empty-pile';
  return columns.some((cards) => !cards.length) && columns.flat().length >= COLUMNS.length ? 'empty-column' : undefined;
}

/** Why a move is illegal; nothing if it is legal. */
export function refusalOf(position: Position, move: Move): Refusal | undefined {
  // Callers outside TypeScript can pass anything.
  const { from, to, count } = Object(move) as Move;
  if (from === STOCK) return to === DEAL_ROW.to && count === DEAL_ROW.count ? whyNoDeal(position) : 'bad-move';
  const isKnown = COLUMNS.includes(from) && COLUMNS.includes(to as Column);
  if (!isKnown || from === to || !Number.isInteger(count) || count < 1) return 'bad-move';
  const run = liftable(position, from);
  if (count > run) return run ? 'not-a-run' : 'empty-pile';
  const base = topOf(position, to);
  return !base || fitsOn(cardsIn(position, from).at(-count) as Card, base) ? undefined : 'column-order';
}

/** Every legal move, the longest runs first, and last the deal. */
export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  const bases = position.columns.map((cards) => cards.at(-1));
  for (const from of COLUMNS) {
    for (let count = liftable(position, from); count; count--) {
      const card = cardsIn(position, from).at(-count) as Card;
      bases.forEach((base, at) => (!base || fitsOn(card, base)) && moves.push({ from, to: COLUMNS[at], count }));
    }
  }
  return whyNoDeal(position) ? moves : [...moves, { ...DEAL_ROW }];
}

/** Plays a move, and clears the runs that are then finished. */
export function step(before: Position, given: Move): Step {
  refuseMove(refusalOf(before, given));
  const { from, to, count } = given;
  const move = { from, to, count };
  const isDeal = from === STOCK;
  const cards = isDeal ? before.stock.slice(0, count) : cardsIn(before, from).slice(-count);
  const transfers: Transfer[] = isDeal ? COLUMNS.map((column) => ({ from, to: column, count: 1 })) : [move];
  const auto: Card[] = [];
  let position = isDeal
    ? {
        ...before,
        stock: before.stock.slice(count),
        columns: before.columns.map((column, index) => [...column, cards[index]]),
      }
    : spliced(spliced(before, from, count), to, 0, cards);
  for (const column of COLUMNS) {
    while (liftable(position, column) === KING) {
      const run = cardsIn(position, column).slice(-KING).reverse();
      position = { ...spliced(position, column, KING), completed: [...position.completed, suitOf(run[0])] };
      auto.push(...run);
      transfers.push(...run.map(() => ({ from: column, to: FINISHED, count: 1 })));
    }
  }
  return { move, cards, auto, position, transfers };
}

/** The position after a move, and after any run that it finishes has left. An illegal move throws a `FreecellError`. */
export const play = (position: Position, move: Move): Position => step(position, move).position;

export const score = (steps: readonly Step[]): number =>
  steps.reduce((total, { auto }) => total + POINTS.move + (POINTS.run * auto.length) / KING, POINTS.start);
