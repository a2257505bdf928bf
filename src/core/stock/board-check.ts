import { refuseWord } from '../card-text.js';
import { type Card, cardOf, DECK, rankOf, suitOf } from '../cards.js';
import { FreecellError } from '../errors.js';
import type { Board } from './game.js';

/** A card, and all the lower ones of its suit. The ace is first. */
export const upTo = (card: Card): Card[] =>
  Array.from({ length: rankOf(card) }, (_, index) => cardOf(index + 1, suitOf(card)));

export const allCardsOf = ({ home, waste, stock, columns }: Board): Card[] => [
  ...home.flatMap(upTo),
  ...waste,
  ...stock,
  ...columns.flat(),
];

/** Refuses a board that has not so many columns, or not exactly the cards of this deck. */
export function checkBoard(board: Board, columnCount: number, deck: readonly Card[]): void {
  const count = board.columns.length;
  if (count !== columnCount) {
    throw new FreecellError('column-count', `A board has ${columnCount} columns, and this has ${count}.`, { count });
  }
  const unseen = [...deck];
  for (const text of allCardsOf(board)) {
    if (!DECK.includes(text)) refuseWord({ text: String(text) });
    if (!unseen.includes(text)) throw new FreecellError('duplicate-card', `There is one ${text} too many.`, { text });
    unseen.splice(unseen.indexOf(text), 1);
  }
  const text = unseen.join(' ');
  if (text) throw new FreecellError('missing-card', `Missing: ${text}.`, { text });
}
