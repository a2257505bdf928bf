import { KING } from '../../core/cards.js';
import type { Rules } from '../../core/rules.js';
import { STOCK } from '../../core/stock/columns.js';
import { Identities } from '../../core/stock/identities.js';
import { rulesOf } from '../../core/stock/rules.js';
import { randomDeal } from './engine/deal.js';
import { GAME } from './engine/game.js';
import { COLUMNS, FINISHED, type Position } from './engine/position.js';
import { isWon, legalMoves } from './engine/rules.js';

export const IDENTITIES = new Identities<Position>(({ stock, columns, completed }) => [
  [STOCK, stock.length],
  ...COLUMNS.map((place, index) => [place, columns[index].length] as const),
  [FINISHED, completed.length * KING],
]);

/** The engine as the shared code sees it. The variant is the number of suits. */
export const RULES: Rules<Position> = {
  ...rulesOf(GAME, IDENTITIES),
  randomDeal,
  isImpossible: () => false,
  isStuck: (position) => !isWon(position) && !legalMoves(position).length,
};
