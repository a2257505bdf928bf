import { type Card, KING, suitOf } from '../../../core/cards.js';
import { accepted, type Step } from '../../../core/engine.js';
import type { Refusal } from '../../../core/errors.js';
import {
  cardsIn,
  cardsOf,
  hiddenCount,
  HOME,
  isColumn,
  runLength,
  shift,
  STOCK,
  topOf,
  type Move as Transfer,
  withCards,
} from '../../../core/position.js';
import { onlyShuffles, type StepwiseSearch } from '../../../core/dead-end.js';
import { isOutOfReach } from './loose.js';
import { type Column, COLUMNS, DEAL_ROW, fitsOn, joins, type Move, type Position } from './position.js';

export const RUNS = 8;
const POINTS = { start: 500, move: -1, run: 100 };

export const isWon = ({ completed }: Position): boolean => completed.length === RUNS;

export const liftable = (position: Position, from: string): number =>
  isColumn(from) ? runLength(position, from, joins) : 0;

function whyNoDeal({ stock, columns }: Position): Refusal | undefined {
  if (!stock.length) return 'empty-pile';
  return columns.some((cards) => !cards.length) && columns.flat().length >= COLUMNS.length ? 'empty-column' : undefined;
}

export function refusalOf(position: Position, move: Move): Refusal | undefined {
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

/** Takes the finished runs off the table. */
export function clearRuns(start: Position): Pick<Step<Position>, 'position' | 'auto' | 'transfers'> {
  const transfers: Transfer[] = [];
  const auto: Card[] = [];
  let position = start;
  for (const column of COLUMNS) {
    while (liftable(position, column) === KING) {
      const run = cardsIn(position, column).slice(-KING).reverse();
      const left = cardsIn(position, column).slice(0, -KING);
      position = { ...withCards(position, column, left), completed: [...position.completed, suitOf(run[0])] };
      auto.push(...run);
      transfers.push(...run.map(() => ({ from: column, to: HOME, count: 1 })));
    }
  }
  return { position, auto, transfers };
}

export function step(before: Position, given: Move): Step<Position, Move> {
  const move = accepted(given, refusalOf(before, given));
  const own: Transfer[] = move.from === STOCK ? COLUMNS.map((to) => ({ from: STOCK, to, count: 1 })) : [move];
  const { position, auto, transfers } = clearRuns(own.reduce(shift, before));
  return { move, cards: cardsOf(before, move), auto, position, transfers: [...own, ...transfers] };
}

/** In a dead end no row is left to deal, and no series of moves can turn a card or finish a run. */
export function* proveDeadEnd(start: Position): StepwiseSearch {
  if (isWon(start) || start.stock.length) return false;
  const gains = ({ auto, position }: Step): boolean => auto.length > 0 || hiddenCount(position) < hiddenCount(start);
  return (yield* isOutOfReach(start, 'gain')) || (yield* onlyShuffles({ legalMoves, step }, start, gains));
}

export const play = (position: Position, move: Move): Position => step(position, move).position;

export const score = (_: Position, steps: readonly Step[]): number =>
  steps.reduce((total, { auto }) => total + POINTS.move + (POINTS.run * auto.length) / KING, POINTS.start);
