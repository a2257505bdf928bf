import { boardOf, cardsOn, likeliestVariant, sampleOf } from '../core/board.js';
import type { Card } from '../core/cards.js';
import { checkVariant, type Engine } from '../core/engine.js';
import { FreecellError } from '../core/errors.js';
import type { Board } from '../core/position.js';

/** Stands in a board for a card that was written as `??`. */
export const UNSEEN_CARD = '??' as Card;

const SEE_STOCK = 'Turn through the stock once, and write its cards after “Stock:”.';

/**
 * Replaces each `??` with one of the cards missing from the board, in arbitrary order. A stock that the player cannot
 * look through, as in Spider, may be left out of the text. It then gets the remaining missing cards.
 */
export function fillUnseen(engine: Engine, board: Board, variant?: number): Board {
  const sample = sampleOf(engine, checkVariant(engine, variant ?? likeliestVariant(engine, board)));
  if ([board.home, board.waste, sample.waste ? board.stock : []].flat().includes(UNSEEN_CARD)) {
    const pile = sample.waste ? ` ${SEE_STOCK}` : '';
    throw new FreecellError('unseen-card', `Only a card that the player has no way to see can be ??.${pile}`);
  }
  const written = cardsOn(board);
  const seen = written.filter((card) => card !== UNSEEN_CARD);
  const lacking = cardsOn(boardOf(sample));
  const isSound = seen.map((card) => lacking.includes(card) && lacking.splice(lacking.indexOf(card), 1)).every(Boolean);
  const unseen = written.length - seen.length;
  const takesRest = !sample.waste && !board.stock.length && (lacking.length - unseen) % sample.columns.length === 0;
  if (isSound && unseen && (takesRest ? unseen > lacking.length : unseen !== lacking.length)) {
    const lacksStock = sample.waste && !board.stock.length && unseen < lacking.length;
    const remedy = lacksStock ? SEE_STOCK : 'Write one ?? for each face-down card.';
    throw new FreecellError(
      'bad-position',
      `The board lacks ${lacking.length} cards, but has ?? for ${unseen}. ${remedy}`,
    );
  }
  const fill = (cards: readonly Card[]): Card[] =>
    cards.flatMap((card) => (card === UNSEEN_CARD ? lacking.splice(0, 1) : card));
  const columns = board.columns.map(fill);
  return { ...board, columns, stock: takesRest && isSound ? lacking : fill(board.stock) };
}
