import { boardOf } from '../core/board.js';
import type { Engine } from '../core/engine.js';
import type { Position } from '../core/position.js';

/*
 * A board as text. A column runs from its deepest card, and face-down cards are in angle brackets:
 *
 *   Draw: 3
 *   Foundations: 2H AS
 *   Stock: 4H AC …
 *   Waste: 7S
 *   : <7H> TS
 */
export function formatBoard(engine: Engine, position: Position): string {
  if (engine.dialect) return engine.dialect.formatBoard(position);
  const { columns, hidden, stock, waste, home } = boardOf(position);
  const { variantName } = engine;
  const lines = [
    [`${variantName[0].toUpperCase()}${variantName.slice(1)}:`, engine.variantOf(position)],
    ...(position.foundations ? [['Foundations:', ...home]] : []),
    ...(position.completed ? [['Completed:', ...home]] : []),
    ...(position.stock ? [['Stock:', ...stock]] : []),
    ...(waste.length ? [['Waste:', ...waste]] : []),
    ...columns.map((cards, index) => [
      ':',
      ...cards.map((card, depth) => (depth < hidden[index] ? `<${card}>` : card)),
    ]),
  ];
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}

/** Like `formatBoard`, but keeps the variant: if the dialect's format has no field for it, a `#` comment names it. */
export function formatPosition(engine: Engine, position: Position): string {
  const note = engine.dialect?.noteOf(engine.variantOf(position));
  return formatBoard(engine, position) + (note ? `# ${note}\n` : '');
}
