import type { Order } from '../games/freecell/coach/difficulty.js';
import { FreecellError } from '../core/errors.js';
import { MAX_CELLS } from '../games/freecell/engine/position.js';
import { originOf } from '../games/freecell/engine/state.js';
import { listGames } from '../storage/games.js';
import type { Panel } from '../view/dialog.js';
import { newGameForm, type Unfinished } from '../view/panels/new-game.js';
import { restart } from './actions.js';
import type { Context } from './context.js';
import { readDeal } from './dealer.js';
import { Game } from './game.js';

const UNFINISHED_LISTED = 20;

export function newGame(context: Context): Panel {
  const { dealer, dialogs, keeper } = context;
  let order: Order = { cells: keeper.game.cells };
  let isRefused = false;
  const closing = (start: () => void) => (): void => {
    dialogs.backToBoard();
    start();
  };
  const numbered = (text: string, cells = order.cells): void => {
    try {
      const game = new Game(originOf(readDeal(text), cells));
      closing(() => dealer.start(game))();
    } catch (error) {
      if (!(error instanceof FreecellError)) throw error;
      isRefused = true;
      context.refresh();
    }
  };
  const unfinished = listGames(keeper.shelf)
    .flatMap((record) => (record.id !== keeper.game.id && Game.from(record)) || [])
    .filter(({ inProgress }) => inProgress)
    .slice(0, UNFINISHED_LISTED)
    .map(({ id, deal, cells, moveCount, elapsed }): Unfinished => ({
      deal,
      cells,
      moveCount,
      elapsed,
      resume: closing(() => dealer.resume(id)),
    }));
  return {
    title: (t) => t('newGame'),
    body: (t) =>
      newGameForm(t, {
        ...order,
        unfinished,
        numbered,
        problem: isRefused ? t('bad-deal') : undefined,
        change: (change) => {
          order = { ...order, ...change };
          if (order.cells < MAX_CELLS) order = { cells: order.cells };
          context.refresh();
        },
        random: closing(() => dealer.dealRandom(order)),
        // Only with four cells is it sure to be winnable.
        daily: () => numbered('daily', MAX_CELLS),
        restart: closing(() => restart(context)),
      }),
  };
}
