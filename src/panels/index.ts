/* The dialogs, as one download. */
import type { GameDescription } from '../games/description.js';
import type { Dialog, DialogName, Subject } from '../shell/dialogs.js';
import { backupPanel } from './backup.js';
import { calendarPanel } from './calendar.js';
import { framed, type Panel, type PanelPorts } from './dialog.js';
import { findPanel } from './find.js';
import { helpPanel } from './help.js';
import { learnPanel } from './learn.js';
import { menuPanel } from './menu.js';
import { newGamePanel } from './new-game.js';
import { copyGamePanel, ownGamePanel } from './own-game.js';
import { reviewPanel } from './review.js';
import { settingsPanel } from './settings.js';
import { sharePanel } from './share.js';
import { solvePanel } from './solve.js';
import { statisticsPanel } from './statistics.js';

export { dialogEnglish } from '../locale/generated/dialogs.js';

type MakePanel = (
  game: GameDescription,
  ports: PanelPorts,
  subject: Subject,
) => Panel | undefined | Promise<Panel | undefined>;

const PANELS: Readonly<Record<DialogName, MakePanel>> = {
  menu: menuPanel,
  newGame: newGamePanel,
  settings: settingsPanel,
  statistics: statisticsPanel,
  calendar: calendarPanel,
  find: findPanel,
  backup: backupPanel,
  share: sharePanel,
  ownGame: ownGamePanel,
  copyGame: copyGamePanel,
  solve: solvePanel,
  help: helpPanel,
  learn: learnPanel,
  review: reviewPanel,
};

/** Gives nothing if this game, or what the site permits, leaves no such dialog. */
export async function makeDialog(
  name: DialogName,
  subject: Subject,
  game: GameDescription,
  ports: PanelPorts,
): Promise<Dialog | undefined> {
  if (!Object.hasOwn(PANELS, name)) throw new RangeError(`There is no dialog "${name}".`);
  const panel = await PANELS[name](game, ports, subject);
  return panel && framed(panel, ports.dialogs.close);
}
