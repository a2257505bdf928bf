import { type Card, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import type { Encoding } from '../../../solver/driver.js';
import { COLUMNS, DEAL_ROW, type Move, type Position } from '../engine/position.js';
import { BINARY } from './binary.js';
import { WEIGHTS } from './weights.js';

/* The layouts here mirror INPUT in assembly/spider/position.ts and the move in assembly/spider/play.ts. */
const END = 0xff;
const FIELD = 16;

const valueOf = (card: Card): number => FIELD * SUITS.indexOf(suitOf(card)) + rankOf(card);

const moveOf = (code: number): Move =>
  code
    ? {
        from: COLUMNS[code % FIELD],
        to: COLUMNS[Math.floor(code / FIELD) % FIELD],
        count: Math.floor(code / FIELD ** 2),
      }
    : { ...DEAL_ROW };

export const ENCODING: Encoding<Position, Move> = {
  binary: BINARY,

  encode: ({ columns, hidden, stock, suits }, weights = WEIGHTS[suits]) => [
    ...columns.flatMap((cards, index) => [hidden[index], ...cards.map(valueOf), END]),
    ...stock.map(valueOf),
    END,
    ...weights,
  ],
  decode(line, history) {
    for (const move of Array.from(line, moveOf).reverse()) history.play(move);
  },
};
