import { buildsOn } from '../../../core/cards.js';
import type { Engine } from '../../../core/engine.js';
import { dailyDeal, dealOf, IMPOSSIBLE_DEALS, randomDeal } from './deal.js';
import { DIALECT } from './dialect/dialect.js';
import { type Move, PILES, type Position } from './position.js';
import { proveDeadEnd, isWon, legalMoves, liftable, refusalOf, step } from './rules.js';

export const ENGINE: Engine<Position, Move, 'cells'> = {
  name: 'freecell',
  variantName: 'cells',
  variants: [4, 3, 2, 1, 0],
  lastDeal: 2 ** 33 - 1,
  impossibleDeals: IMPOSSIBLE_DEALS,
  piles: PILES,
  joins: buildsOn,
  dialect: DIALECT,
  deal: dealOf,
  randomDeal,
  dailyDeal,
  variantOf: ({ cells }) => cells.length,
  liftable,
  legalMoves,
  refusalOf,
  step,
  isWon,
  proveDeadEnd,
};
