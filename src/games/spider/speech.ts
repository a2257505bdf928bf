import { suitOf } from '../../core/cards.js';
import { cardsIn, STOCK } from '../../core/stock/columns.js';
import type { Speech } from '../../element/solitaire.js';
import { sayFault, sayLeft, sayToColumn } from '../../element/stock/speech.js';
import { sayCard } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import type { Move, Position } from './engine/position.js';
import { RUNS, type Step } from './engine/rules.js';
import { own } from './texts/keys.js';

const sayMove = (t: T, before: Position, { from, to, count }: Move): string =>
  from === STOCK ? own(t)('dealRow') : sayToColumn(t, before, cardsIn(before, from).slice(-count), to);

function sayStep(t: T, before: Position, { move, cards, auto, position, transfers }: Step): string {
  const isDeal = move.from === STOCK;
  const made = isDeal
    ? own(t)('dealt', { cards: cards.map((card) => sayCard(t, card)).join(', ') })
    : sayMove(t, before, move);
  const finished = auto.length ? [own(t)('runFinished', { suit: suitOf(auto[0]) })] : [];
  const left = [...new Set(transfers.map(({ from }) => from))].map((from) => sayLeft(t, before, position, { from }));
  return [made, ...finished, ...left].filter(Boolean).join(' ');
}

export const SPEECH: Speech<Position> = {
  sayMove,
  sayStep,
  sayStatus: (t, { completed }, score) =>
    [
      ...(score === undefined ? [] : [t('score', { n: score })]),
      own(t)('runsDone', { n: completed.length, total: RUNS }),
    ].join(' · '),
  sayFault,
  variantLabel: (t) => own(t)('suitCount'),
  sayVariant: (t, deal, suits) => own(t)('withSuits', { deal, n: suits }),
};
