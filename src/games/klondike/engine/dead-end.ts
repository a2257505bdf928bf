import { buildsOn, type Card, SUITS } from '../../../core/cards.js';
import type { StepwiseSearch } from '../../../core/dead-end.js';
import { fitsHome, hiddenCount, HOME, isColumn, shift, topOf } from '../../../core/position.js';
import type { Position } from './position.js';
import { fitsColumn, isWon, legalMoves } from './rules.js';

/** The cards that pressing the stock can bring to the top of the waste. */
function cardsToCome({ stock, waste, draw }: Position): Card[] {
  const turnedUp = (cards: readonly Card[]): Card[] =>
    cards.filter((_, index) => (index + 1) % draw === 0 || index === cards.length - 1);
  return [...waste.slice(-1), ...turnedUp(stock), ...turnedUp([...waste, ...stock])];
}

/**
 * Equal for tables that differ only in which of two like cards, such as the red nines, a run lies on. It has the
 * foundations, and each card that does not build on the one beneath it.
 */
function keyOf({ foundations, columns }: Position): string {
  const roots = columns.flatMap((cards) =>
    cards.flatMap((card, depth) => (depth && buildsOn(card, cards[depth - 1]) ? [] : card + (cards[depth - 1] ?? ''))),
  );
  return [SUITS.map((suit) => foundations[suit]), roots.sort()].join();
}

/** What one move leads to. Which like card lies open matters only for going home, so that move is looked at too. */
function* nextTables(table: Position): Generator<Position> {
  for (const move of legalMoves(table)) {
    const next = shift(table, move);
    const uncovered = isColumn(move.from) && topOf(next, move.from);
    yield next;
    if (uncovered && fitsHome(next, uncovered)) yield shift(next, { from: move.from, to: HOME, count: 1 });
  }
}

/**
 * In a dead end, no series of moves can turn a card, play one from the stock, or take a foundation higher than it is. What the
 * stock can bring does not depend on the table, so the search leaves it out. It is small enough to need no limit.
 */
export function* proveDeadEnd(start: Position): StepwiseSearch {
  const toCome = cardsToCome(start);
  const hasGain = (position: Position): boolean =>
    hiddenCount(position) < hiddenCount(start) ||
    SUITS.some((suit) => position.foundations[suit] > start.foundations[suit]) ||
    toCome.some((card) => fitsHome(position, card) || position.columns.some((cards) => fitsColumn(card, cards.at(-1))));
  if (isWon(start) || hasGain(start)) return false;
  const reached = new Map<string, Position>([[keyOf(start), { ...start, stock: [], waste: [] }]]);
  for (const table of reached.values()) {
    for (const next of nextTables(table)) {
      if (hasGain(next)) return false;
      reached.set(keyOf(next), next);
    }
    yield;
  }
  return true;
}
