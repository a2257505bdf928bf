import { CELLS, cellsOf, columnsOf, foundationOf, type Grip, isColumn, STOCK, topOf, WASTE } from '../core/position.js';
import type { Tableau } from './tableau.js';

/* The keys of the Windows games: a column's own digit, 0 for the cells or the waste, 9 for home and D for the stock. */

/** What such a key does: it picks cards up, puts them down, or both; or it presses the stock. */
export interface Shortcut {
  readonly pick?: Grip;
  readonly to?: string;
  readonly pressesStock?: boolean;
}

/** Picks up as much of the run as an empty column would take. */
function columnKey(tableau: Tableau, column: string, held?: Grip): Shortcut {
  if (held) return { to: column };
  const empty = tableau.piles.find(({ kind, cards }) => kind === 'column' && !cards.length);
  const counts = empty ? tableau.movesBetween(column, empty.place).map(({ count }) => count) : [];
  return { pick: { from: column, count: Math.max(0, ...counts) || Infinity } };
}

/** Puts a column's card in a cell; otherwise picks up the next card that is in one, and after the last puts it back. */
function cellKey({ position, freeCell }: Tableau, held?: Grip): Shortcut {
  if (held && isColumn(held.from)) return { to: freeCell };
  const next = cellsOf(position).find((cell) => topOf(position, cell) && (!held || cell > held.from));
  return held && !next ? { to: held.from } : { pick: { from: next ?? CELLS[0], count: 1 } };
}

/** Puts cards on the waste if they can go there or came from it, and otherwise picks up its card. */
const wasteKey = (tableau: Tableau, held?: Grip): Shortcut =>
  held && (held.from === WASTE || tableau.drop(held, WASTE, false))
    ? { to: WASTE }
    : { pick: { from: WASTE, count: 1 } };

function homeKey({ position }: Tableau, cursor: string, held?: Grip): Shortcut {
  const from = held?.from ?? (cursor === STOCK ? WASTE : cursor);
  const card = topOf(position, from);
  return { pick: held ? undefined : { from, count: 1 }, to: card && foundationOf(card) };
}

/** Nothing for a key that has no pile in this game. A tenth column takes the 0. */
export function shortcutOf(tableau: Tableau, key: string, cursor: string, held?: Grip): Shortcut | undefined {
  const { position } = tableau;
  const column = columnsOf(position).find((each) => each.at(-1) === key);
  if (column) return columnKey(tableau, column, held);
  if (key === 'd' && position.stock) return { pressesStock: true };
  if (key === '9' && position.foundations) return homeKey(tableau, cursor, held);
  if (key === '0' && position.cells?.length) return cellKey(tableau, held);
  if (key === '0' && position.waste) return wasteKey(tableau, held);
  return undefined;
}
