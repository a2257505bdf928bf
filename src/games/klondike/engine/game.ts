import { DECK, rankOf, suitOf, SUITS } from '../../../core/cards.js';
import { checkBoard } from '../../../core/stock/board-check.js';
import { STOCK } from '../../../core/stock/columns.js';
import { checkVariant, type StockGame } from '../../../core/stock/game.js';
import { dealOf } from './deal.js';
import { cardsOf, COLUMNS, FOUNDATIONS, HOME, type Move, type Position, WASTE } from './position.js';
import { isWon, legalMoves, refusalOf, step } from './rules.js';
import { score } from './score.js';
import { dailyDealOf } from './thumb.js';

export const GAME: StockGame<Position, Move> = {
  name: 'klondike',
  variantName: 'draw',
  variants: [1, 3],
  piles: [...COLUMNS, STOCK, WASTE, HOME, ...FOUNDATIONS],
  homeLabel: 'Foundations',
  dealOf,
  dailyDeal: dailyDealOf,
  variantOf: ({ draw }) => draw,
  toBoard: (position) => ({ ...position, home: FOUNDATIONS.flatMap((from) => cardsOf(position, { from, count: 1 })) }),
  fromBoard(board, draw = 1) {
    checkBoard(board, COLUMNS.length, DECK);
    const { columns, hidden, stock, waste, home } = board;
    const heights = SUITS.map((suit) => [
      suit,
      Math.max(0, ...home.filter((card) => suitOf(card) === suit).map(rankOf)),
    ]);
    const foundations = Object.fromEntries(heights) as Position['foundations'];
    return { columns, hidden, stock, waste, foundations, draw: checkVariant(GAME, draw) as 1 | 3 };
  },
  legalMoves,
  refusalOf,
  step,
  isWon,
  score,
};
