import { suitOf } from '../../core/cards.js';
import type { Shortcut } from '../../table/keyboard.js';
import type { Grip } from '../../table/tableau.js';
import { cellsOf, COLUMNS, HOME, isColumn, type Position, type Source, sourcesOf, topOf } from './engine/position.js';
import { capacity } from './engine/rules.js';

/** The keys of the Windows game, beside those of the columns. */
const CELL_KEY = '0';
const HOME_KEY = '9';

/** Puts a column's card in a cell; otherwise picks up the next card that is in one, and after the last puts it back. */
function cellKey(position: Position, held: Grip | undefined): Shortcut {
  const cells = cellsOf(position);
  if (!cells.length) return {};
  if (held && isColumn(held.from as Source)) return { to: cells.find((cell) => !topOf(position, cell)) ?? cells[0] };
  const next = cells.find((cell) => topOf(position, cell) && (!held || cell > held.from));
  return held && !next ? { to: held.from } : { pick: { from: next ?? cells[0], count: 1 } };
}

function homeKey(position: Position, held: Grip | undefined, cursor: string): Shortcut {
  const from = sourcesOf(position).find((pile) => pile === (held?.from ?? cursor));
  const card = from && topOf(position, from);
  return { pick: held ? undefined : { from: cursor, count: 1 }, to: card && HOME + suitOf(card) };
}

export function shortcut(
  position: Position,
  key: string,
  held: Grip | undefined,
  cursor: string,
): Shortcut | undefined {
  if (key === CELL_KEY) return cellKey(position, held);
  if (key === HOME_KEY) return homeKey(position, held, cursor);
  if (!COLUMNS.some((column) => column === key)) return undefined;
  // As much of the run as an empty column would take.
  const empty = COLUMNS.find((column) => !topOf(position, column));
  return held ? { to: key } : { pick: { from: key, count: empty ? capacity(position, empty) : Infinity } };
}
