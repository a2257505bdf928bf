import type { Dealt } from '../../core/stock/columns.js';
import { formatsOf } from '../../core/stock/game-text.js';
import type { StockGame } from '../../core/stock/game.js';
import { sayTextFault } from '../../locale/faults.js';
import type { Exchange } from '../solitaire.js';

export const exchangeOf = <Position extends Dealt>(game: StockGame<Position>): Exchange<Position> => ({
  ...formatsOf(game),
  caveat: (t) => t('boardReveals'),
  sayFault: (t, error) => sayTextFault(t, error, ['bad-draw', 'bad-suits', 'bad-position']),
});
