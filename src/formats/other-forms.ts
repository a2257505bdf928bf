import { boardOf } from '../core/board.js';
import { type Card, RANKS, SUITS } from '../core/cards.js';
import { FreecellError, refuseCard } from '../core/errors.js';
import type { Board, Position } from '../core/position.js';
import { rowsOf } from './board-grid.js';

/* Boards as other programs write them. */

/**
 * Formats that are recognised only to be refused: JSON, XML, a stock marked with `==>`, and piles with a dash before
 * each face-down card.
 */
const UNREAD_FORM = /^[{[]\s{0,20}["{[]|<\?xml|<\/\w{1,20}>|: {0,9}==>|[CDHS] -[\dATJQK][CDHS]\b/;
/** As in ShootMe's Klondike solvers: a whole deck, three digits a card. */
const DIGIT_DECK = /(?<!\d)\d{156}(?!\d)/;

export const isOtherForm = (text: string): boolean => UNREAD_FORM.test(text.trim()) || DIGIT_DECK.test(text);

export function refuseUnreadForms(text: string): void {
  if (UNREAD_FORM.test(text.trim())) throw new FreecellError('unread-form', 'Boards in this form are not read.');
}

function digitCard(digits: string): Card {
  const [rank, suit] = [RANKS[Number(digits.slice(0, 2)) - 1], SUITS[Number(digits[2]) - 1]];
  return rank && suit ? `${rank}${suit}` : refuseCard(digits);
}

/** Reads a `DIGIT_DECK`, if the text has one, as a fresh deal shaped like `sample`: the columns row by row, then the stock. */
export function digitBoard(text: string, sample: Position): Board | undefined {
  const cards = sample.waste && DIGIT_DECK.exec(text)?.[0].match(/.../g)?.map(digitCard);
  if (!cards) return undefined;
  const columns = sample.columns.map((): Card[] => []);
  for (const row of rowsOf(sample)) for (const index of row) columns[index].push(cards.shift() as Card);
  return { ...boardOf(sample), columns, stock: cards };
}
