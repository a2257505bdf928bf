import { buildsOn } from '../../../core/cards.js';
import type { Engine } from '../../../core/engine.js';
import { FOUNDATIONS, HOME, STOCK, WASTE } from '../../../core/position.js';
import { dealOf } from './deal.js';
import { dailyDeal, DEALS_IN_USE } from './greedy-player.js';
import { COLUMNS, type Move, type Position } from './position.js';
import { isWon, legalMoves, liftable, refusalOf, step } from './rules.js';
import { score } from './score.js';
import { proveDeadEnd } from './dead-end.js';

export const ENGINE: Engine<Position, Move, 'draw'> = {
  name: 'klondike',
  variantName: 'draw',
  variants: [1, 3],
  lastDeal: 2 ** 31 - 1,
  piles: [...COLUMNS, STOCK, WASTE, HOME, ...FOUNDATIONS],
  joins: buildsOn,
  deal: dealOf,
  randomDeal: (fraction) => Math.floor(fraction * DEALS_IN_USE) + 1,
  dailyDeal,
  variantOf: ({ draw }) => draw,
  liftable,
  legalMoves,
  refusalOf,
  step,
  isWon,
  proveDeadEnd,
  score,
};
