import { FreecellError } from '../../core/errors.js';
import { readNumber } from '../../core/numbers.js';
import type { Rules } from '../../core/rules.js';
import { formatBoard } from './engine/board-print.js';
import { parseBoard } from './engine/board-text.js';
import { dailyDeal, isImpossible, parseDealNumber, randomDeal } from './engine/deal-number.js';
import { checkCells, type Move, type Position } from './engine/position.js';
import { isStuck, isWon, refusalOf, step } from './engine/rules.js';
import { formatState, type Origin, originOf, parseState, summarise } from './engine/state.js';

function parseVariant(text: string | number): number {
  const cells = readNumber(text);
  checkCells(cells);
  return cells;
}

function withVariant({ deal, start }: Origin, cells: number): Origin {
  const held = start.cells.filter((card) => card);
  if (held.length > cells) {
    throw new FreecellError('too-many-cells', 'The cells hold too many cards.', { count: held.length });
  }
  return { deal, start: { ...start, cells: Array.from({ length: cells }, (_, index) => held[index] ?? null) } };
}

/** The engine as the shared code sees it. The variant is the number of free cells. */
export const RULES: Rules<Position> = {
  name: 'freecell',
  variantName: 'cells',
  variants: [4, 3, 2, 1, 0],
  parseVariant,
  variantOf: ({ cells }) => cells.length,
  withVariant,
  parseDeal: parseDealNumber,
  randomDeal,
  dailyDeal,
  isImpossible,
  originOf,
  isLegal: (position, move: Move) => !refusalOf(position, move),
  step,
  isWon,
  isStuck,
  parseBoard: (text, cells) => parseBoard(text, { cells }),
  formatBoard,
  formatState,
  parseState,
  summarise,
};
