import { EMPTY_BOARD } from '../../../../core/board.js';
import { type Card, KING, SUITS, upTo } from '../../../../core/cards.js';
import type { Packing } from '../../../../core/dialect.js';
import { DIGITS, packCards, unpackCards } from '../../../../formats/state.js';
import { type Pile, PILES } from '../position.js';

/*
 * FreeCell's state string:   v1-<cells>-<start>[-<moves>]
 *
 *   start   a deal number, or `b` and a board: each column's cards and a `0`, then each cell's card or a `1`.
 *           Any card that is not listed is on a foundation.
 *   moves   two base-62 digits each, for ((count - 1) × 13 + from) × 13 + to, with piles in the order of PILES.
 */
const END_OF_COLUMN = '0';
const EMPTY_CELL = '1';

export const PACKING: Packing = {
  prefix: '',
  moveLength: 2,
  packMove({ from, to, count }) {
    const code = ((count - 1) * PILES.length + PILES.indexOf(from as Pile)) * PILES.length + PILES.indexOf(to as Pile);
    return DIGITS[Math.floor(code / DIGITS.length)] + DIGITS[code % DIGITS.length];
  },
  unpackMove([high, low]) {
    const code = DIGITS.indexOf(high) * DIGITS.length + DIGITS.indexOf(low);
    const digit = (place: number): number => Math.floor(code / PILES.length ** place);
    return { from: PILES[digit(1) % PILES.length], to: PILES[code % PILES.length], count: digit(2) + 1 };
  },
  packBoard: ({ columns, cells }) =>
    [...columns.map(packCards), cells.map((card) => (card ? packCards([card]) : EMPTY_CELL)).join('')].join(
      END_OF_COLUMN,
    ),
  unpackBoard(text) {
    const piles = text.split(END_OF_COLUMN).map(unpackCards);
    const cells = piles[piles.length - 1].map((card) => card ?? null);
    const isOnTable = (card: Card): boolean => piles.some((cards) => cards.includes(card));
    const home = SUITS.flatMap((suit) => upTo(KING, suit).findLast((card) => !isOnTable(card)) ?? []);
    return { ...EMPTY_BOARD, columns: piles.slice(0, -1), cells, home };
  },
};
