import { refuseWord, spell } from '../card-text.js';
import { type Card, rankOf } from '../cards.js';
import { linesOf } from '../lines.js';
import type { Dealt } from './columns.js';
import type { StockGame } from './game.js';

/*
 * A board as text. A column runs from its deepest card, and face-down cards are in angle brackets:
 *
 *   Draw: 3
 *   Foundations: 2H AS
 *   Stock: 4H AC …
 *   Waste: 7S
 *   : <7H> TS
 */
const LABEL =
  /^\s*(?:(draw|suits)|(foundations?|completed|home)|(stock|talon)|(waste)|((?:col(?:umn)? ?)?\d{0,2}))\s*[:.)]/i;
const WORD = /[<[(]|[>\])]|[^\s,;|"<>[\]()]+/g;
const GAP = /^[-–—_.*]+$/;

/** The cards on a line, and how many of them go before the last closing bracket. */
function cardsOn(text: string, line: number, isHome: boolean): { cards: Card[]; hidden: number } {
  const cards: Card[] = [];
  let hidden = 0;
  for (const [word] of text.matchAll(WORD)) {
    if ('>])'.includes(word)) hidden = cards.length;
    else if (!'<[('.includes(word) && !GAP.test(word)) {
      const card = spell(word);
      if (card && rankOf(card)) cards.push(card);
      else if (!card || !isHome) refuseWord({ text: word, line });
    }
  }
  return { cards, hidden: Math.min(hidden, Math.max(cards.length - 1, 0)) };
}

/** Reads a board as it is printed, or as people type one. The `variant` outranks the one that the text names. */
export function parseBoard<Position extends Dealt>(
  game: StockGame<Position>,
  text: string,
  variant?: number,
): Position {
  const board = {
    columns: [] as Card[][],
    hidden: [] as number[],
    stock: [] as Card[],
    waste: [] as Card[],
    home: [] as Card[],
  };
  let named: number | undefined;
  linesOf(String(text)).forEach((row, index) => {
    const [label = '', isVariant, isHome, isStock, isWaste] = LABEL.exec(row) ?? [];
    const rest = row.slice(label.length);
    const isTitle = !label && !board.columns.length && !rest.match(WORD)?.some(spell);
    if (isVariant) named = Number(rest.replace(/[\s,;"]/g, ''));
    if (isVariant || isTitle || /^\s*#|^[\s,;]*$/.test(row)) return;
    const { cards, hidden } = cardsOn(rest, index + 1, Boolean(isHome));
    if (isHome || isStock || isWaste)
      return cards.forEach((card) => board[isHome ? 'home' : isStock ? 'stock' : 'waste'].push(card));
    board.columns.push(cards);
    board.hidden.push(hidden);
  });
  return game.fromBoard(board, variant ?? named);
}

export function formatBoard<Position extends Dealt>(game: StockGame<Position>, position: Position): string {
  const { columns, hidden, stock, waste, home } = game.toBoard(position);
  const { variantName, homeLabel } = game;
  const lines = [
    [`${variantName[0].toUpperCase()}${variantName.slice(1)}:`, game.variantOf(position)],
    [`${homeLabel}:`, ...home],
    ['Stock:', ...stock],
    ...(waste.length ? [['Waste:', ...waste]] : []),
    ...columns.map((cards, index) => [
      ':',
      ...cards.map((card, depth) => (depth < hidden[index] ? `<${card}>` : card)),
    ]),
  ];
  return lines.map((words) => `${words.join(' ')}\n`).join('');
}
