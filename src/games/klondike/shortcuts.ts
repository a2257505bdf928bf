import { STOCK } from '../../core/stock/columns.js';
import type { Shortcut } from '../../table/keyboard.js';
import type { Grip } from '../../table/tableau.js';
import { cardsOf, COLUMNS, foundationOf, type Position, WASTE } from './engine/position.js';

const STOCK_KEY = 'd';
const WASTE_KEY = '0';
const HOME_KEY = '9';

export function shortcut(
  position: Position,
  key: string,
  held: Grip | undefined,
  cursor: string,
): Shortcut | undefined {
  if (key === STOCK_KEY) return { stock: STOCK };
  if (key === WASTE_KEY) return held?.from === WASTE ? { to: WASTE } : { pick: { from: WASTE, count: 1 } };
  if (key === HOME_KEY) {
    const grip = { from: held?.from ?? (cursor === STOCK ? WASTE : cursor), count: 1 };
    const card = cardsOf(position, grip).at(0);
    return { pick: grip, to: card && foundationOf(card) };
  }
  if (!COLUMNS.some((column) => column === key)) return undefined;
  return held ? { to: key } : { pick: { from: key, count: Infinity } };
}
