import { FreecellError } from '../errors.js';
import type { Dealt } from './columns.js';
import type { Board, StockGame } from './game.js';

function boardOf<Position extends Dealt>(game: StockGame<Position>, position: Position): Board | undefined {
  try {
    const board = game.toBoard(position);
    const { columns, hidden, stock, waste } = board;
    const fits = (cards: readonly unknown[], index: number): boolean =>
      Number.isInteger(hidden[index]) && hidden[index] >= 0 && hidden[index] < Math.max(cards.length, 1);
    return [columns, hidden, stock, waste, ...columns].every(Array.isArray) && columns.every(fits) ? board : undefined;
  } catch {
    return undefined;
  }
}

/** A caller's position as one of our own, which the caller cannot change. Throws unless it is a whole game's. */
export function checkedCopy<Position extends Dealt>(game: StockGame<Position>, position: Position): Position {
  const board = boardOf(game, position);
  if (!board) throw new FreecellError('bad-position', `This has not the shape of a position of ${game.name}.`);
  return game.fromBoard(JSON.parse(JSON.stringify(board)) as Board, game.variantOf(position) ?? NaN);
}
