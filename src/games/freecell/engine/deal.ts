import { type Card, DECK } from '../../../core/cards.js';
import { FreecellError } from '../../../core/errors.js';
import { checkCells, COLUMNS, MAX_CELLS, type Position } from './position.js';

export const MAX_DEAL = 2 ** 33 - 1;

export interface DealOptions {
  /** 0 to 4; 4 by default. */
  readonly cells?: number;
}

export function checkDeal(number: number): void {
  if (!Number.isInteger(number) || number < 1 || number > MAX_DEAL) {
    throw new FreecellError('bad-deal', 'A deal number is a whole number from 1 to 8,589,934,591.');
  }
}

const UNSHUFFLED = DECK.map((_, index) => index);

/**
 * The cards of a deal as indexes into `DECK`, left to right and row by row. The generator is that of Microsoft's C
 * library; from 2^31 on, the draw is FreeCell Pro's.
 */
export function shuffle(number: number): number[] {
  checkDeal(number);
  const deck = UNSHUFFLED.slice();
  const order = UNSHUFFLED.slice();
  let state = number | 0;
  for (let left = deck.length; left > 0; left--) {
    state = (Math.imul(state, 214013) + 2531011) | 0;
    const bits = state >>> 16;
    const draw = number < 2 ** 31 ? bits & 0x7fff : number < 2 ** 32 ? bits | 0x8000 : bits + 1;
    const gap = draw % left;
    order[deck.length - left] = deck[gap];
    deck[gap] = deck[left - 1];
  }
  return order;
}

/** The starting position of a Windows deal, 1 to 8,589,934,591. */
export function deal(number: number, { cells = MAX_CELLS }: DealOptions = {}): Position {
  checkCells(cells);
  const columns = COLUMNS.map((): Card[] => []);
  shuffle(number).forEach((card, turn) => columns[turn % COLUMNS.length].push(DECK[card]));
  return { columns, cells: Array<null>(cells).fill(null), foundations: { C: 0, D: 0, H: 0, S: 0 } };
}
