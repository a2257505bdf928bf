import type { FreecellError } from '../../core/errors.js';
import type { Speech } from '../../element/solitaire.js';
import { capitalise, sayCard, sayCommonFault, sayRun } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import { cardsOf, HOME, indexOf, isColumn, MAX_CELLS, type Move, type Position, topOf } from './engine/position.js';
import { capacity, isWon, type Step } from './engine/rules.js';
import { own } from './texts/keys.js';

/* Positions and moves in words, for screen readers and notices. */

const MOST_CARDS_NAMED = 3;
/** King to ace. */
const LONGEST_RUN = 13;

/** The faults that an attribute can have, which are also the keys of their texts. */
const FAULTS = ['bad-deal', 'bad-cells', 'too-many-cells'] as const;

function sayMove(t: T, before: Position, move: Move): string {
  const cards = sayRun(t, cardsOf(before, move));
  const { to } = move;
  if (to === HOME) return capitalise(t('toHome', { cards }));
  const base = topOf(before, to);
  const key = isColumn(to) ? (base ? 'toColumn' : 'toEmpty') : 'toCell';
  return capitalise(own(t)(key, { cards, base: base ?? '', n: indexOf(to) + 1 }));
}

function sayStep(t: T, before: Position, { move, auto, position }: Step): string {
  const sent =
    auto.length > MOST_CARDS_NAMED ? t('cards', { n: auto.length }) : auto.map((card) => sayCard(t, card)).join(', ');
  const card = topOf(position, move.from);
  const left = card ? t('uncovers', { card }) : isColumn(move.from) && t('emptied', { n: move.from });
  return [sayMove(t, before, move), sent && t('sentHome', { cards: sent }), left].filter(Boolean).join(' ');
}

function sayStatus(t: T, position: Position): string {
  const n = capacity(position);
  return isWon(position) ? '' : own(t)(n < LONGEST_RUN ? 'capacity' : 'capacityAny', { n });
}

const sayFault = (t: T, { code, detail }: FreecellError): string =>
  sayCommonFault(t, code, detail) ??
  own(t)(FAULTS.find((key) => key === code) ?? 'bad-state', { count: detail.count ?? 0 });

export const SPEECH: Speech<Position> = {
  sayMove,
  sayStep,
  sayStatus,
  sayFault,
  variantLabel: (t) => own(t)('cellCount'),
  sayVariant: (t, deal, cells) => (cells === MAX_CELLS ? deal : own(t)('withCells', { deal, n: cells })),
};
