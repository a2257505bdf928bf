import { buildsOn, type Card, isRed, KING, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import { FreecellError, type Refusal } from '../../../core/errors.js';
import type { Step as AnyStep } from '../../../core/rules.js';
import {
  cardsIn,
  cardsOf,
  CELLS,
  COLUMNS,
  type Grip,
  HOME,
  isColumn,
  type Move,
  type Pile,
  type Position,
  type Source,
  sourcesOf,
  topOf,
} from './position.js';

export interface Step extends AnyStep<Position> {
  readonly move: Move;
}

export const freeCells = (position: Position): number => position.cells.filter((card) => !card).length;

/** How many cards can move at once. A destination that is itself empty does not help. */
export function capacity(position: Position, to?: Pile): number {
  const spare = position.columns.filter((cards, index) => !cards.length && COLUMNS[index] !== to).length;
  return (freeCells(position) + 1) * 2 ** spare;
}

/** How many cards at the end of a pile form a run. */
export function runLength(position: Position, pile: Source): number {
  const cards = cardsIn(position, pile);
  let start = cards.length - 1;
  while (start > 0 && buildsOn(cards[start], cards[start - 1])) start--;
  return cards.length && cards.length - start;
}

export const fitsHome = (position: Position, card: Card): boolean =>
  position.foundations[suitOf(card)] + 1 === rankOf(card);

export const isWon = (position: Position): boolean => SUITS.every((suit) => position.foundations[suit] === KING);

/** Each reason as a sentence, for the engine's own messages. */
export const REFUSALS: Readonly<Partial<Record<Refusal, string>>> = {
  'bad-move': 'It must go from one of this game’s piles to another.',
  'empty-pile': 'There is no card there to move.',
  'not-a-run': 'Cards move together only if they descend in alternating colours.',
  'one-card-only': 'Only one card at a time can go there.',
  'cell-taken': 'That cell already holds a card.',
  'foundation-order': 'The card is not the next that its foundation needs.',
  'column-order': 'A card goes on one of the other colour that is one rank higher.',
  'run-too-long': 'There is not room to move so many cards at once.',
};

/** Why a move is illegal; nothing if it is legal. */
export function refusalOf(position: Position, move: Move): Refusal | undefined {
  // Callers outside TypeScript can pass anything.
  const { from, to, count } = Object(move) as Move;
  const sources = sourcesOf(position);
  const known = sources.includes(from) && (to === HOME || sources.includes(to));
  if (!known || from === to || !Number.isInteger(count) || count < 1) return 'bad-move';
  const run = runLength(position, from);
  if (!run) return 'empty-pile';
  if (count > run) return 'not-a-run';
  const [card] = cardsOf(position, move);
  if (!isColumn(to) && count > 1) return 'one-card-only';
  if (to === HOME) return fitsHome(position, card) ? undefined : 'foundation-order';
  const base = topOf(position, to);
  if (!isColumn(to)) return base && 'cell-taken';
  if (base && !buildsOn(card, base)) return 'column-order';
  return count > capacity(position, to) ? 'run-too-long' : undefined;
}

/** The legal moves of exactly these cards: home, then columns, then cells. */
export const movesOf = (position: Position, { from, count }: Grip): Move[] =>
  [HOME as Pile, ...sourcesOf(position)]
    .map((to) => ({ from, to, count }))
    .filter((move) => !refusalOf(position, move));

/** Every legal move, to each empty cell and column and with each tail of a run. */
export const legalMoves = (position: Position): Move[] =>
  sourcesOf(position).flatMap((from) =>
    Array.from({ length: runLength(position, from) }, (_, index) =>
      movesOf(position, { from, count: index + 1 }),
    ).flat(),
  );

export const isStuck = (position: Position): boolean =>
  !isWon(position) && !freeCells(position) && !legalMoves(position).length;

/** How many cards of the run in `from` would have to move to build on `to`; nothing if no tail of it fits. */
export function fittingCount(position: Position, from: Source, to: Pile): number | undefined {
  const base = isColumn(to) && topOf(position, to);
  const top = topOf(position, from);
  if (!base || !top) return undefined;
  const count = rankOf(base) - rankOf(top);
  const fits = count > 0 && count <= runLength(position, from) && buildsOn(cardsOf(position, { from, count })[0], base);
  return fits ? count : undefined;
}

/** Carries the cards of a legal move, with no automatic moves after it. */
export function shift(position: Position, move: Move): Position {
  const { from, to, count } = move;
  const moved = cardsOf(position, move);
  const [card] = moved;
  return {
    columns: position.columns.map((cards, index) =>
      COLUMNS[index] === from ? cards.slice(0, -count) : COLUMNS[index] === to ? [...cards, ...moved] : cards,
    ),
    cells: position.cells.map((held, index) => (CELLS[index] === from ? null : CELLS[index] === to ? card : held)),
    foundations: to === HOME ? { ...position.foundations, [suitOf(card)]: rankOf(card) } : position.foundations,
  };
}

/**
 * The Windows rule. It also finishes a game whose columns all descend: the lowest card left is then uncovered, and
 * everything below its rank is home.
 */
export function goesHomeByItself(position: Position, card: Card): boolean {
  const { C, D, H, S } = position.foundations;
  const otherColour = isRed(card) ? Math.min(C, S) : Math.min(D, H);
  return fitsHome(position, card) && rankOf(card) <= Math.max(2, otherColour + 1);
}

/** Plays a move and its automatic moves, and tells which cards went where. */
export function step(before: Position, move: Move): Step {
  const refusal = refusalOf(before, move);
  if (refusal) throw new FreecellError(refusal, `Illegal move. ${REFUSALS[refusal]}`);
  const sources = sourcesOf(before);
  const auto: Card[] = [];
  let position = shift(before, move);
  let sent: number;
  do {
    sent = auto.length;
    for (const from of sources) {
      const card = topOf(position, from);
      if (!card || !goesHomeByItself(position, card)) continue;
      auto.push(card);
      position = shift(position, { from, to: HOME, count: 1 });
    }
  } while (auto.length > sent);
  return { move: { from: move.from, to: move.to, count: move.count }, cards: cardsOf(before, move), auto, position };
}

/** The position after a move and its automatic moves. An illegal move throws a `FreecellError` with a reason code. */
export const play = (position: Position, move: Move): Position => step(position, move).position;
