import { cardOf, KING, rankOf, suitOf } from '../../../core/cards.js';
import { FreecellError } from '../../../core/errors.js';
import { allCardsOf, checkBoard } from '../../../core/stock/board-check.js';
import { checkVariant, type StockGame } from '../../../core/stock/game.js';
import { dailyDeal, dealOf, deckOf } from './deal.js';
import { COLUMNS, DEAL_ROW, type Move, type Position } from './position.js';
import { isWon, legalMoves, refusalOf, score, step } from './rules.js';

export const GAME: StockGame<Position, Move> = {
  name: 'spider',
  variantName: 'suits',
  variants: [1, 2, 4],
  piles: [...COLUMNS, DEAL_ROW.from, DEAL_ROW.to],
  homeLabel: 'Completed',
  dealOf,
  dailyDeal,
  variantOf: ({ suits }) => suits,
  toBoard: (position) => ({ ...position, waste: [], home: position.completed.map((suit) => cardOf(KING, suit)) }),
  fromBoard(board, given) {
    const { columns, hidden, stock, waste, home } = board;
    const { size } = new Set(allCardsOf(board).map((card) => String(card)[1]));
    const suits = checkVariant(GAME, given ?? GAME.variants.find((each) => each >= size) ?? 4) as Position['suits'];
    checkBoard(board, COLUMNS.length, deckOf(suits));
    if (waste.length || stock.length % COLUMNS.length || home.some((card) => rankOf(card) < KING)) {
      throw new FreecellError(
        'bad-position',
        'Spider has no waste, its stock holds whole rows of ten, and a completed run is written as its king.',
      );
    }
    return { columns, hidden, stock, completed: home.map(suitOf), suits };
  },
  legalMoves,
  refusalOf,
  step,
  isWon,
  score,
};
