import { RANKS } from '../../../../core/cards.js';
import type { Dialect } from '../../../../core/dialect.js';
import { MAX_CELLS, type Move, type Position } from '../position.js';
import { hasMoveLines, MOVE_LINE, movesAfterHeading } from './move-scan.js';
import { formatMoves, parseMoves } from './move-text.js';
import { PACKING } from './packing.js';

const FOUNDATION_ORDER = ['H', 'C', 'D', 'S'] as const;
const OPENING_MOVE = /^\s*[1-8][1-8a-dh]/i;
/** The separator line that fc-solve prints between two boards. */
const RULE = /^\s*[-=]{4}/;

/** FreeCell's own text formats: the standard move notation of its players, and fc-solve's boards and solutions. */
export const DIALECT: Dialect<Position, Move> = {
  packing: PACKING,
  notation: {
    parseMoves,
    formatMoves,
    movesInHeading(rest) {
      const text = rest.replace(':', ' ');
      return OPENING_MOVE.test(text) ? text : movesAfterHeading(text).join(' ');
    },
    splitPrintout(lines) {
      const first = lines.findIndex((line) => MOVE_LINE.test(line));
      return hasMoveLines(lines)
        ? { board: lines.slice(0, first).map((line) => (RULE.test(line) ? '#' : line)), first }
        : undefined;
    },
  },
  formatBoard({ columns, cells, foundations }) {
    const lines = [
      ['Foundations:', ...FOUNDATION_ORDER.map((suit) => `${suit}-${RANKS[foundations[suit] - 1] ?? 0}`)],
      ['Freecells:', ...cells.map((card) => card ?? '-')],
      ...columns.map((cards) => [':', ...cards]),
    ];
    return lines.map((words) => `${words.join(' ')}\n`).join('');
  },
  noteOf: (cells) => (cells === MAX_CELLS ? undefined : `(${cells} cell${cells === 1 ? '' : 's'})`),
};
