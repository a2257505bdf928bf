import { cellsOf } from '../../core/position.js';
import { foundationPiles, type Layout, type UpperPile } from '../../table/layout.js';
import { worthOfTap } from './engine/choice.js';
import { COLUMNS, type Move, type Position } from './engine/position.js';
import { say } from './texts/en.js';

const HALF = COLUMNS.length / 2;

export const LAYOUT: Layout<Position, Move> = {
  depths: { wide: 7, upright: 9.5, sideways: 6 },
  styles: [],
  upperPiles(position, leftHanded) {
    const cells = cellsOf(position).map((place, index, { length }): UpperPile => {
      const lane = leftHanded ? COLUMNS.length - length + index : index;
      return { place, lane, side: leftHanded ? 1 : -1, row: lane % HALF, label: say('cell', { n: index + 1 }) };
    });
    return [...cells, ...(leftHanded ? foundationPiles(0, -1) : foundationPiles(HALF, 1))];
  },
  worthOfTap,
};
