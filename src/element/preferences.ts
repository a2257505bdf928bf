import { type Card, DECK } from '../engine/cards.js';
import { DIALOGS } from '../locale/dialogs.js';
import { changeSettings } from '../storage/settings.js';
import { readStatistics, resetStatistics } from '../storage/statistics.js';
import type { Panel } from '../view/dialog.js';
import { findForm, sayWhere } from '../view/panels/find.js';
import { settingsForm } from '../view/panels/settings.js';
import { statisticsSheet } from '../view/panels/statistics.js';
import { preferenceStyles } from '../view/styles/preferences.js';
import type { Context } from './context.js';

export const settings = (context: Context): Panel => ({
  title: (t) => t('settings'),
  styles: preferenceStyles,
  body: (t) =>
    settingsForm(t, {
      settings: context.settings,
      languages: context.host.getAttribute('lang') ? undefined : context.languages,
      hasCoach: !context.noHints,
      change: (change) => {
        changeSettings(context.keeper.shelf, change);
        if ('liveVerdict' in change) context.advisor.follow();
        context.refresh();
      },
    }),
});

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

export function find(context: Context): Panel {
  const { keeper, dialogs, advisor, voice } = context;
  let [card] = DECK;
  const choose = (chosen: Card): void => {
    card = chosen;
    context.refresh();
  };
  const submit = (): void => {
    const { position } = keeper.game;
    dialogs.backToBoard();
    advisor.pointing = { card };
    voice.notify({ text: (t) => sayWhere(t.with(DIALOGS), position, card) });
  };
  return { title: (t) => t('find'), body: (t) => findForm(t, card, choose, submit) };
}
