import { STOCK, usesStock, WASTE } from '../../core/position.js';
import { sayCarry, sayLeft, sentences } from '../../locale/moves.js';
import { sayCard } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import type { Words } from '../description.js';
import type { Move, Position } from './engine/position.js';
import { type OwnKey, say } from './texts/en.js';

const sayMove = (t: T<OwnKey>, before: Position, move: Move): string =>
  usesStock(move) ? t(move.to === STOCK ? 'turnOver' : 'turnStock') : sayCarry(t, before, move);

export const WORDS: Words<Position, Move, OwnKey> = {
  sayMove,
  sayStep(t, before, { move, position }) {
    const top = position.waste.at(-1);
    const waste = `${t('waste')}: ${top ? sayCard(t, top) : t('empty')}.`;
    if (move.from === STOCK) return waste;
    return sentences(sayMove(t, before, move), move.from === WASTE ? waste : sayLeft(t, before, position, move.from));
  },
  sayStatus: (t, { draw }) => t('drawing', { n: draw }),
  variantLabel: say('drawCount'),
  sayVariant: (t, deal, draw) => t('withDraw', { deal, n: draw }),
  whyNot: (_, { from, count }) => (from === WASTE && count > 1 ? { text: say('waste-top') } : undefined),
};
