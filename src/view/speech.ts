import { buildsOn, type Card, cardOf, suitOf } from '../core/cards.js';
import type { Objection } from '../core/errors.js';
import { cardsOf, HOME, indexOf, isColumn, type Move, type Position, topOf } from '../games/freecell/engine/position.js';
import { capacity, type Step } from '../games/freecell/engine/rules.js';
import type { T } from '../locale/core.js';
import { capitalise } from '../locale/translate.js';
import { cardsAt, isFoundation, type Place, slotsOf } from './layout.js';

/* Positions and moves in words, for screen readers and notices. */

const MOST_CARDS_NAMED = 3;

const nameOf = (t: T, card: Card): string => t('name', { value: card });

/** One card by its name, a run by its ends. */
export const sayRun = (t: T, cards: readonly Card[]): string =>
  cards.length > 1
    ? t('run', { n: cards.length, first: cards[0], last: cards[cards.length - 1] })
    : nameOf(t, cards[0]);

export const sayDeal = (t: T, deal: number | null): string => (deal ? t('deal', { n: deal }) : t('ownBoard'));

export const sayPlace = (t: T, place: Place): string =>
  isFoundation(place)
    ? t('foundation', { suit: place })
    : t(isColumn(place) ? 'column' : 'cell', { n: indexOf(place) + 1 });

/** A place and its cards from the deepest up, or just the run on top. A foundation is told by its top card. */
export function sayPile(t: T, position: Position, place: Place, extent: 'whole' | 'top'): string {
  const runs: Card[][] = [];
  cardsAt(position, place).forEach((card, index, cards) => {
    if (index && buildsOn(card, cards[index - 1])) runs[runs.length - 1].push(card);
    else runs.push([card]);
  });
  const told = extent === 'top' || isFoundation(place) ? runs.slice(-1) : runs;
  return `${sayPlace(t, place)}: ${told.map((run) => sayRun(t, run)).join('; ') || t('empty')}.`;
}

export const sayBoard = (t: T, position: Position): string =>
  [
    ...slotsOf(position, false).map(({ place }) => sayPile(t, position, place, 'whole')),
    t('capacity', { n: capacity(position) }),
  ].join(' ');

export function sayMove(t: T, before: Position, move: Move): string {
  const cards = sayRun(t, cardsOf(before, move));
  const { to } = move;
  if (to === HOME) return capitalise(t('toHome', { cards }));
  const base = topOf(before, to);
  const key = isColumn(to) ? (base ? 'toColumn' : 'toEmpty') : 'toCell';
  return capitalise(t(key, { cards, base: base ?? '', n: indexOf(to) + 1 }));
}

/** A move, the cards that then went home, and what it left uncovered. */
export function sayStep(t: T, before: Position, { move, auto, position }: Step): string {
  const sent =
    auto.length > MOST_CARDS_NAMED ? t('cards', { n: auto.length }) : auto.map((card) => nameOf(t, card)).join(', ');
  const card = topOf(position, move.from);
  const left = card ? t('uncovers', { card }) : isColumn(move.from) && t('emptied', { n: move.from });
  return [sayMove(t, before, move), sent && t('sentHome', { cards: sent }), left].filter(Boolean).join(' ');
}

export function sayObjection(t: T, position: Position, reason: Objection, move?: Move): string {
  const card = move && cardsOf(position, move).at(0);
  if (!move || !card) return t(reason);
  const needed = cardOf(position.foundations[suitOf(card)] + 1, suitOf(card));
  return t(reason, {
    card: reason === 'foundation-order' ? needed : card,
    count: move.count,
    n: capacity(position, move.to),
  });
}
