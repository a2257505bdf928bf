import { type Card, DECK } from '../../../core/cards.js';
import { shuffle } from '../../../core/shuffle.js';
import { COLUMNS, type Position } from './position.js';

/** Face-down rounds from right to left, each a column shorter, and then a face-up one. */
export function dealOf(number: number, draw: number): Position {
  const stock = shuffle(number, DECK.length).map((index) => DECK[index]);
  const columns = COLUMNS.map((): Card[] => []);
  for (const first of [1, 2, 3, 4, 5, 6, 0]) {
    for (let index = COLUMNS.length - 1; index >= first; index--) columns[index].push(stock.shift() as Card);
  }
  const hidden = columns.map((_, index) => index);
  return { columns, hidden, stock, waste: [], foundations: { C: 0, D: 0, H: 0, S: 0 }, draw: draw as 1 | 3 };
}
