import { knownLanguages, normaliseMessages } from '../locale/language.js';
import { changeSettings } from '../storage/settings.js';
import type { Panel } from '../view/dialog.js';
import { settingsForm } from '../view/panels/settings.js';
import { preferenceStyles } from '../view/styles/preferences.js';
import type { Context } from './context.js';

export const settings = (context: Context): Panel => ({
  title: (t) => t('settings'),
  styles: preferenceStyles,
  body: (t) =>
    settingsForm(t, {
      settings: context.settings,
      languages: context.host.getAttribute('lang')
        ? undefined
        : knownLanguages(normaliseMessages(context.host.messages)),
      hasCoach: !context.noHints,
      change: (change) => {
        changeSettings(context.keeper.shelf, change);
        if ('liveVerdict' in change) context.advisor.follow();
        context.refresh();
      },
    }),
});
