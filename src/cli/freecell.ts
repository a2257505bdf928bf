import { parseBoard } from '../games/freecell/engine/board-text.js';
import { parseDealNumber } from '../games/freecell/engine/deal-number.js';
import { deal } from '../games/freecell/engine/deal.js';
import { cellsNamedIn, formatPosition } from '../games/freecell/engine/game-text.js';
import { formatMoves, parseMoves } from '../games/freecell/engine/move-text.js';
import type { Move, Position } from '../games/freecell/engine/position.js';
import { isWon, play } from '../games/freecell/engine/rules.js';
import { originOf } from '../games/freecell/engine/state.js';
import { solve } from '../games/freecell/solver/index.js';
import { Search } from '../games/freecell/solver/search.js';
import type { CliGame } from './game.js';

export const FREECELL: CliGame<Position> = {
  parseDeal: parseDealNumber,
  originOf,
  variantOf: ({ cells }) => cells.length,
  parseBoard: (text, cells) => parseBoard(text, { cells: cells ?? cellsNamedIn(text) }),
  formatBoard: formatPosition,
  parseMoves,
  formatMoves,
  wins: (start, moves: readonly Move[]) => isWon(moves.reduce(play, start)),
  solve,
  async openSearch(memoryLimit) {
    const search = await Search.open(memoryLimit);
    return {
      begin: (number, cells) => search.beginDeal(number, cells, Infinity),
      run: (steps) => search.run(steps),
      verify: (number, cells) => search.line(deal(number, { cells })),
    };
  },
};
