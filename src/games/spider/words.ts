import { suitOf } from '../../core/cards.js';
import { HOME, STOCK } from '../../core/position.js';
import { sayCarry, sayLeft, sentences } from '../../locale/moves.js';
import { sayCard } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import type { Words } from '../description.js';
import type { Move, Position } from './engine/position.js';
import { RUNS } from './engine/rules.js';
import { type OwnKey, say } from './texts/en.js';

const sayMove = (t: T<OwnKey>, before: Position, move: Move): string =>
  move.from === STOCK ? t('dealRow') : sayCarry(t, before, move);

export const WORDS: Words<Position, Move, OwnKey> = {
  sayMove,
  sayStep(t, before, { move, cards, auto, position, transfers }) {
    const made =
      move.from === STOCK
        ? t('dealt', { cards: cards.map((card) => sayCard(t, card)).join(', ') })
        : sayMove(t, before, move);
    const finished = auto.length ? t('runFinished', { suit: suitOf(auto[0]) }) : '';
    const left = [...new Set(transfers.map(({ from }) => from))].map((from) => sayLeft(t, before, position, from));
    return sentences(made, finished, ...left);
  },
  sayStatus: (t, { completed, suits }) =>
    `${t('suitCount')}: ${suits} · ${t('runsDone', { n: completed.length, total: RUNS })}`,
  variantLabel: say('suitCount'),
  sayVariant: (t, deal, suits) => t('withSuits', { deal, n: suits }),
  whyNot({ stock }, { from }, aimed) {
    if (from === STOCK && stock.length) return { text: say('empty-column') };
    return [from, aimed?.to].includes(HOME) ? { text: say('runs-leave') } : undefined;
  },
};
