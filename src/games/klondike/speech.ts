import { STOCK } from '../../core/stock/columns.js';
import type { Speech } from '../../element/solitaire.js';
import { sayFault, sayLeft, sayToColumn } from '../../element/stock/speech.js';
import { capitalise, sayCard } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import { cardsOf, HOME, type Move, type Position, WASTE } from './engine/position.js';
import type { Step } from './engine/rules.js';
import { own } from './texts/keys.js';

function sayMove(t: T, before: Position, move: Move): string {
  if (move.from === STOCK || move.to === STOCK) return own(t)(move.to === STOCK ? 'turnOver' : 'turnStock');
  const cards = cardsOf(before, move);
  return move.to === HOME
    ? capitalise(t('toHome', { cards: sayCard(t, cards[0]) }))
    : sayToColumn(t, before, cards, move.to);
}

function sayStep(t: T, before: Position, { move, position }: Step): string {
  const top = position.waste.at(-1);
  const waste = `${own(t)('waste')}: ${top ? sayCard(t, top) : t('empty')}.`;
  if (move.from === STOCK) return waste;
  return `${sayMove(t, before, move)} ${move.from === WASTE ? waste : sayLeft(t, before, position, move)}`.trim();
}

export const SPEECH: Speech<Position> = {
  sayMove,
  sayStep,
  sayStatus: (t, { draw }, score) =>
    [...(score === undefined ? [] : [t('score', { n: score })]), own(t)('drawing', { n: draw })].join(' · '),
  sayFault,
  variantLabel: (t) => own(t)('drawCount'),
  sayVariant: (t, deal, draw) => own(t)('withDraw', { deal, n: draw }),
};
