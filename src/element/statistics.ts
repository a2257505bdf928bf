import { readStatistics, resetStatistics } from '../storage/statistics.js';
import type { Panel } from '../view/dialog.js';
import { statisticsSheet } from '../view/panels/statistics.js';
import { preferenceStyles } from '../view/styles/preferences.js';
import type { Context } from './context.js';

export function statistics(context: Context): Panel {
  const { keeper } = context;
  let { cells } = keeper.game;
  let asking = false;
  const ask = (now: boolean): void => {
    asking = now;
    context.refresh();
  };
  return {
    title: (t) => t('statistics'),
    styles: preferenceStyles,
    body: (t) =>
      statisticsSheet(t, {
        cells,
        asking,
        ask,
        statistics: readStatistics(keeper.shelf, cells),
        choose: (count) => {
          cells = count;
          ask(false);
        },
        reset: () => {
          resetStatistics(keeper.shelf, cells);
          ask(false);
        },
      }),
  };
}
