import { cardsOf, hiddenIn, HOME, isColumn, type Move, type Position, topOf } from '../core/position.js';
import { capitalise, sayRun } from './phrases.js';
import type { T } from './translate.js';

/* What all games say alike of their moves. */

/** A move to a column or to the foundations. */
export function sayCarry(t: T, before: Position, move: Move): string {
  const cards = sayRun(t, cardsOf(before, move));
  if (move.to === HOME) return capitalise(t('toHome', { cards }));
  const base = topOf(before, move.to);
  return capitalise(t(base ? 'toColumn' : 'toEmpty', { cards, base: base ?? '', n: move.to }));
}

/** What a column shows after cards have left it. Nothing for any other pile. */
export function sayLeft(t: T, before: Position, after: Position, pile: string): string {
  if (!isColumn(pile)) return '';
  const card = topOf(after, pile);
  if (!card) return t('emptied', { n: pile });
  return t(hiddenIn(after, pile) < hiddenIn(before, pile) ? 'turnsUp' : 'uncovers', { card });
}

export const sentences = (...parts: string[]): string => parts.filter(Boolean).join(' ');
