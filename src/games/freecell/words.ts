import { KING } from '../../core/cards.js';
import { cardsOf, indexOf, isFoundation, kindOf, topOf } from '../../core/position.js';
import { sayCarry, sayLeft, sentences } from '../../locale/moves.js';
import { capitalise, sayCard, sayRun } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import type { Words } from '../description.js';
import { COLUMNS, MAX_CELLS, type Move, type Position } from './engine/position.js';
import { capacity, isWon, refusalOf } from './engine/rules.js';
import { type OwnKey, say } from './texts/en.js';

const MOST_CARDS_NAMED = 3;

function sayMove(t: T<OwnKey>, before: Position, move: Move): string {
  if (kindOf(move.to) !== 'cell') return sayCarry(t, before, move);
  return capitalise(t('toCell', { cards: sayRun(t, cardsOf(before, move)), n: indexOf(move.to) + 1 }));
}

export const WORDS: Words<Position, Move, OwnKey> = {
  sayMove,
  sayStep(t, before, { move, auto, position }) {
    const sent =
      auto.length > MOST_CARDS_NAMED ? t('cards', { n: auto.length }) : auto.map((card) => sayCard(t, card)).join(', ');
    return sentences(
      sayMove(t, before, move),
      sent && t('sentHome', { cards: sent }),
      sayLeft(t, before, position, move.from),
    );
  },
  sayStatus(t, position) {
    const n = capacity(position);
    const cells = position.cells.length < MAX_CELLS ? [`${t('cellCount')}: ${position.cells.length}`] : [];
    return [...cells, ...(isWon(position) ? [] : [t(n < KING ? 'capacity' : 'capacityAny', { n })])].join(' · ');
  },
  variantLabel: say('cellCount'),
  sayVariant: (t, deal, cells) => (cells === MAX_CELLS ? deal : t('withCells', { deal, n: cells })),
  whyNot(position, { from, count }, aimed) {
    if (isFoundation(from) && topOf(position, from)) return { text: say('stays-home') };
    const tried = aimed ? [aimed] : COLUMNS.map((to) => ({ from, to, count }) as Move);
    const tooLong = tried.find((move) => refusalOf(position, move) === 'run-too-long');
    if (!tooLong) return undefined;
    const n = capacity(position, tooLong.to);
    return {
      text: say('run-too-long', { count: tooLong.count, n }),
      detail: n < capacity(position) ? say('halvedLimit') : undefined,
    };
  },
};
