import type { Engine } from '../../../core/engine.js';
import { FreecellError } from '../../../core/errors.js';
import { dailyDeal, dealOf, randomDeal } from './deal.js';
import { COLUMNS, DEAL_ROW, joins, type Move, type Position } from './position.js';
import { clearRuns, proveDeadEnd, isWon, legalMoves, liftable, refusalOf, score, step } from './rules.js';

function check({ stock }: Position): void {
  if (stock.length % COLUMNS.length) throw new FreecellError('bad-position', 'Spider’s stock holds whole rows of ten.');
}

export const ENGINE: Engine<Position, Move, 'suits'> = {
  name: 'spider',
  variantName: 'suits',
  variants: [1, 2, 4],
  lastDeal: 2 ** 31 - 1,
  piles: [...COLUMNS, DEAL_ROW.from, DEAL_ROW.to],
  joins,
  deal: dealOf,
  randomDeal,
  dailyDeal,
  variantOf: ({ suits }) => suits,
  check,
  settle: (position) => clearRuns(position).position,
  liftable,
  legalMoves,
  refusalOf,
  step,
  isWon,
  proveDeadEnd,
  score,
};
