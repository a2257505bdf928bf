import { backupPanel } from '../panels/backup.js';
import { calendarPanel } from '../panels/calendar.js';
import { framed, type Panel } from '../panels/dialog.js';
import { findPanel } from '../panels/find.js';
import { helpPanel } from '../panels/help.js';
import { menuPanel } from '../panels/menu.js';
import { newGamePanel } from '../panels/new-game.js';
import { ownGamePanel } from '../panels/own-game.js';
import { reviewPanel } from '../panels/review.js';
import { settingsPanel } from '../panels/settings.js';
import { sharePanel } from '../panels/share.js';
import { statisticsPanel } from '../panels/statistics.js';
import type { GameDescription } from '../shell/description.js';
import type { Dialog, DialogName } from '../shell/dialogs.js';
import { SETTINGS_CHANGED } from './page-watcher.js';
import type { Host, Parts } from './parts.js';

/** Makes a dialog. This file and the panels are one download. `variant` is the one that it is to show. */
export async function makeDialog(
  name: DialogName,
  variant: number,
  host: Host,
  game: GameDescription,
  parts: Parts,
): Promise<Dialog | undefined> {
  const { owner, announcer, language, table, playback, questions, verdicts, dealer, dialogs, commands } = parts;
  const { engine } = game;
  const settingsChanged = (): unknown => dispatchEvent(new Event(SETTINGS_CHANGED));
  const makers: Record<DialogName, () => Panel | undefined | Promise<Panel>> = {
    menu: () =>
      menuPanel({
        host,
        owner,
        questions,
        verdicts,
        dialogs,
        fullScreen: commands.fullScreen,
        hasGuide: Boolean(game.texts.guide),
      }),
    newGame: () => newGamePanel(game, { owner, dealer, announcer, dialogs }),
    settings: () =>
      settingsPanel(game, {
        owner,
        questions,
        verdicts,
        changed: settingsChanged,
        languages: () => (host.getAttribute('lang') ? undefined : language.known),
      }),
    statistics: () => statisticsPanel(game, { owner, dialogs }),
    calendar: () => calendarPanel(game, variant, { owner, dealer, dialogs }),
    find: () => findPanel(engine, { table, announcer, dialogs }),
    backup: () => backupPanel(engine, { owner, dialogs, restored: settingsChanged }),
    share: () => sharePanel(game, { host, owner, dialogs }),
    ownGame: () => ownGamePanel(game, { host, owner, playback, dialogs }),
    help: () => game.texts.guide?.load().then(({ GUIDE }) => helpPanel(GUIDE)),
    review: () => (questions.hasCoach ? reviewPanel(game, { owner, questions, announcer, dialogs }) : undefined),
  };
  if (!Object.hasOwn(makers, name)) throw new RangeError(`There is no dialog "${name}".`);
  const panel = await makers[name]();
  return panel && framed(panel, dialogs.close);
}
