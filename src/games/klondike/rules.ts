import type { Suit } from '../../core/cards.js';
import type { Rules } from '../../core/rules.js';
import { STOCK } from '../../core/stock/columns.js';
import { Identities } from '../../core/stock/identities.js';
import { rulesOf } from '../../core/stock/rules.js';
import { GAME } from './engine/game.js';
import { COLUMNS, FOUNDATIONS, type Position, WASTE } from './engine/position.js';
import { isStuck } from './engine/stuck.js';
import { DEALS_IN_USE } from './engine/thumb.js';

export const IDENTITIES = new Identities<Position>(({ stock, waste, columns, foundations }) => [
  [STOCK, stock.length],
  [WASTE, waste.length],
  ...COLUMNS.map((place, index) => [place, columns[index].length] as const),
  ...FOUNDATIONS.map((place) => [place, foundations[place[1] as Suit]] as const),
]);

/** The engine as the shared code sees it. The variant is the draw. */
export const RULES: Rules<Position> = {
  ...rulesOf(GAME, IDENTITIES),
  randomDeal: (fraction) => Math.floor(fraction * DEALS_IN_USE) + 1,
  isImpossible: () => false,
  isStuck,
};
