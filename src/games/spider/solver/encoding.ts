import { type Card, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import type { History } from '../../../core/history.js';
import type { Encoding } from '../../../solver/driver.js';
import { isOutOfReach } from '../engine/loose.js';
import { COLUMNS, DEAL_ROW, type Move, type Position } from '../engine/position.js';
import { BINARY } from './binary.js';
import { WEIGHTS } from './weights.js';

/* The layouts here mirror INPUT in assembly/spider/position.ts and the move in assembly/spider/play.ts. */
export const END = 0xff;
const FIELD = 16;

export const codeOf = (card: Card): number => FIELD * SUITS.indexOf(suitOf(card)) + rankOf(card);

const moveOf = (code: number): Move =>
  code
    ? {
        from: COLUMNS[code % FIELD],
        to: COLUMNS[Math.floor(code / FIELD) % FIELD],
        count: Math.floor(code / FIELD ** 2),
      }
    : { ...DEAL_ROW };

/** The line has its last move first. */
export function decode(line: Uint16Array, history: History<Position, Move>): void {
  for (const move of Array.from(line, moveOf).reverse()) history.play(move);
}

export const ENCODING: Encoding<Position, Move> = {
  binary: BINARY,
  proveLost: (position) => isOutOfReach(position, 'win'),

  encode: ({ columns, hidden, stock, suits }, weights = WEIGHTS[suits]) => [
    ...columns.flatMap((cards, index) => [hidden[index], ...cards.map(codeOf), END]),
    ...stock.map(codeOf),
    END,
    ...weights,
  ],
  decode,
};
