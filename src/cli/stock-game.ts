import type { Move } from '../core/rules.js';
import { formatBoard, parseBoard } from '../core/stock/board-text.js';
import type { Dealt } from '../core/stock/columns.js';
import { originOf, parseDeal, type StockGame } from '../core/stock/game.js';
import { formatMoves, parseMoves } from '../core/stock/move-text.js';
import { wins } from '../core/stock/replay.js';
import { type Encoding, LineSearch, solverOf } from '../solver/line-solver.js';
import type { CliGame } from './game.js';

export const cliGameOf = <Position extends Dealt>(
  game: StockGame<Position>,
  encoding: Encoding<Position, Move>,
): CliGame<Position> => ({
  parseDeal,
  originOf: (deal, variant) => originOf(game, deal, variant),
  variantOf: game.variantOf,
  parseBoard: (text, variant) => parseBoard(game, text, variant),
  formatBoard: (position) => formatBoard(game, position),
  parseMoves: (start, text) => parseMoves(game, start, text),
  formatMoves: (start, moves) => formatMoves(game, start, moves),
  wins: (start, moves) => wins(game, start, moves),
  solve: solverOf(encoding),
  async openSearch(memoryLimit) {
    const search = await LineSearch.open(encoding.binary, memoryLimit);
    return {
      begin: (deal, variant) => search.begin(encoding.encode(game.dealOf(deal, variant)), false, Infinity),
      run: (steps) => search.run(steps),
      verify: (deal, variant) => encoding.decode(game.dealOf(deal, variant), search.line()),
    };
  },
});
