import { RANKS } from '../../../core/cards.js';
import type { Position } from './position.js';

const FOUNDATION_ORDER = ['H', 'C', 'D', 'S'] as const;

/** Writes a board in fc-solve's format. */
export function formatBoard({ columns, cells, foundations }: Position): string {
  const lines = [
    ['Foundations:', ...FOUNDATION_ORDER.map((suit) => `${suit}-${RANKS[foundations[suit] - 1] ?? 0}`)],
    ['Freecells:', ...cells.map((card) => card ?? '-')],
    ...columns.map((cards) => [':', ...cards]),
  ];
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}
