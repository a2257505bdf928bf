import { buildsOn, type Card, isRed, KING, rankOf, SUITS } from '../../../core/cards.js';
import { accepted, plainStep, type Step } from '../../../core/engine.js';
import type { Refusal } from '../../../core/errors.js';
import {
  cardsOf,
  fitsHome,
  foundationOf,
  HOME,
  isColumn,
  isFoundation,
  runLength,
  shift,
  topOf,
} from '../../../core/position.js';
import { onlyShuffles, type StepwiseSearch } from '../../../core/dead-end.js';
import { COLUMNS, type Move, type Pile, type Position, type Source, sourcesOf } from './position.js';

export const freeCells = (position: Position): number => position.cells.filter((card) => !card).length;

/** How many cards can move at once. A destination that is itself empty does not help. */
export function capacity(position: Position, to?: Pile): number {
  const spare = position.columns.filter((cards, index) => !cards.length && COLUMNS[index] !== to).length;
  return (freeCells(position) + 1) * 2 ** spare;
}

export const liftable = (position: Position, pile: string): number =>
  isFoundation(pile) ? 0 : runLength(position, pile, buildsOn);

export const isWon = (position: Position): boolean => SUITS.every((suit) => position.foundations[suit] === KING);

export function refusalOf(position: Position, move: Move): Refusal | undefined {
  const { from, to, count } = Object(move) as Move;
  const sources = sourcesOf(position);
  const known = sources.includes(from) && (to === HOME || sources.includes(to));
  if (!known || from === to || !Number.isInteger(count) || count < 1) return 'bad-move';
  const run = liftable(position, from);
  if (!run) return 'empty-pile';
  if (count > run) return 'not-a-run';
  return whyNotOn(position, cardsOf(position, move)[0], count, to);
}

/** Why a run of `count` cards from `card` cannot go on a pile. */
function whyNotOn(position: Position, card: Card, count: number, to: Pile): Refusal | undefined {
  if (!isColumn(to) && count > 1) return 'one-card-only';
  if (to === HOME) return fitsHome(position, card) ? undefined : 'foundation-order';
  const base = topOf(position, to);
  if (!isColumn(to)) return base && 'cell-taken';
  if (base && !buildsOn(card, base)) return 'column-order';
  return count > capacity(position, to) ? 'run-too-long' : undefined;
}

/** Every legal move, to each empty cell and column and with each tail of a run: home, then columns, then cells. */
export function legalMoves(position: Position): Move[] {
  const sources = sourcesOf(position);
  const moves: Move[] = [];
  for (const from of sources) {
    const run = liftable(position, from);
    for (let count = 1; count <= run; count++) {
      const [card] = cardsOf(position, { from, count });
      for (const to of [HOME, ...sources] as const) {
        if (to !== from && !whyNotOn(position, card, count, to)) moves.push({ from, to, count });
      }
    }
  }
  return moves;
}

/** In a dead end, no series of moves can bring a card home. */
export function* proveDeadEnd(start: Position): StepwiseSearch {
  const gains = ({ move, auto }: Step): boolean => move.to === HOME || auto.length > 0;
  return !isWon(start) && (yield* onlyShuffles({ legalMoves, step }, start, gains));
}

/** How many cards of the run in `from` would have to move to build on `to`; nothing if no tail of it fits. */
export function fittingCount(position: Position, from: Source, to: Pile): number | undefined {
  const base = isColumn(to) && topOf(position, to);
  const top = topOf(position, from);
  if (!base || !top) return undefined;
  const count = rankOf(base) - rankOf(top);
  const fits = count > 0 && count <= liftable(position, from) && buildsOn(cardsOf(position, { from, count })[0], base);
  return fits ? count : undefined;
}

/**
 * The Windows rule. It also finishes a game whose columns all descend: the lowest card left is then uncovered, and
 * everything below its rank is home.
 */
export function goesHomeByItself(position: Position, card: Card): boolean {
  if (!fitsHome(position, card)) return false;
  const { C, D, H, S } = position.foundations;
  const otherColour = isRed(card) ? Math.min(C, S) : Math.min(D, H);
  return rankOf(card) <= Math.max(2, otherColour + 1);
}

/** Plays a move and its automatic moves, and tells which cards went where. */
export function step(before: Position, given: Move): Step<Position, Move> {
  const first = plainStep(before, accepted(given, refusalOf(before, given)));
  const sources = sourcesOf(before);
  const auto: Card[] = [];
  const transfers = [...first.transfers];
  let { position } = first;
  let sent: number;
  do {
    sent = auto.length;
    for (const from of sources) {
      const card = topOf(position, from);
      if (!card || !goesHomeByItself(position, card)) continue;
      const transfer = { from, to: foundationOf(card), count: 1 };
      auto.push(card);
      transfers.push(transfer);
      position = shift(position, transfer);
    }
  } while (auto.length > sent);
  return { ...first, auto, transfers, position };
}

export const play = (position: Position, move: Move): Position => step(position, move).position;
