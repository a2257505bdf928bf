import { type Card, DECK } from '../../../core/cards.js';
import { FreecellError } from '../../../core/errors.js';
import { shuffle } from '../../../core/shuffle.js';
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

/** The cards of a deal as indexes into `DECK`, left to right and row by row. */
export function orderOf(number: number): number[] {
  checkDeal(number);
  return shuffle(number, DECK.length);
}

/** The starting position of a Windows deal, 1 to 8,589,934,591. */
export function deal(number: number, { cells = MAX_CELLS }: DealOptions = {}): Position {
  checkCells(cells);
  const columns = COLUMNS.map((): Card[] => []);
  orderOf(number).forEach((card, turn) => columns[turn % COLUMNS.length].push(DECK[card]));
  return { columns, cells: Array<null>(cells).fill(null), foundations: { C: 0, D: 0, H: 0, S: 0 } };
}
