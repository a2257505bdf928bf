import { type Card, suitOf } from '../core/cards.js';
import { cardsOf, hiddenIn, HOME, isColumn, isFoundation, type Move, type Position, topOf } from '../core/position.js';
import { capitalise, letterOf, sayRun } from './phrases.js';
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

/** The selector keeps a phone from drawing them as emoji. */
const SUIT_SIGNS = { C: '♣\ufe0e', D: '♦\ufe0e', H: '♥\ufe0e', S: '♠\ufe0e' };

export const signOf = (t: T, card: Card): string => letterOf(t, card) + SUIT_SIGNS[suitOf(card)];

/** A move of cards at a glance, as in `10♠ → J♥`. Where two columns end in that card, it names the column too. */
export function sketchMove(t: T, position: Position, move: Move): string {
  const sign = (card: Card): string => signOf(t, card);
  const base = topOf(position, move.to);
  const place = isFoundation(move.to) ? 'placeHome' : isColumn(move.to) ? 'placeColumn' : 'placeCell';
  const hasTwin = base && position.columns.filter((cards) => cards.at(-1) === base).length > 1;
  const column = hasTwin ? ` (${t('column', { n: move.to })})` : '';
  return `${sign(cardsOf(position, move)[0])} → ${base && isColumn(move.to) ? sign(base) + column : t(place)}`;
}
