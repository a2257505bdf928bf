import { keyed } from 'lit/directives/keyed.js';
import type { T } from '../locale/core.js';
import { DIALOGS } from '../locale/dialogs.js';
import { dialog, type Panel } from '../view/dialog.js';
import { dialogStyles } from '../view/styles/dialog.js';
import type { Context } from './context.js';
import { find } from './find.js';
import { menu } from './menu.js';
import { newGame } from './new-game.js';
import { settings } from './settings.js';
import { statistics } from './statistics.js';

/** The small dialogs travel together, since each alone is not worth a request. */
const PANELS = {
  newGame,
  menu,
  settings,
  statistics,
  find,
  share: async (context) => (await import('./exchange.js')).share(context),
  ownGame: async (context) => (await import('./exchange.js')).ownGame(context),
  help: async () => (await import('../view/panels/help.js')).helpPanel,
  review: async (context) => (await import('./reviewing.js')).review(context),
} satisfies Record<string, (context: Context) => Panel | Promise<Panel | undefined>>;

export type DialogName =
  'newGame' | 'menu' | 'settings' | 'statistics' | 'find' | 'share' | 'ownGame' | 'help' | 'review';

/** A panel in its frame. */
export interface Dialog extends Panel {
  readonly view: (t: T) => unknown;
}

/** Makes a dialog, and gives the element the styles that it needs. */
export async function makeDialog(name: DialogName, context: Context): Promise<Dialog | undefined> {
  if (!Object.hasOwn(PANELS, name)) throw new RangeError(`There is no dialog "${name}".`);
  const panel = await PANELS[name](context);
  if (!panel) return undefined;
  const sheets = context.host.shadowRoot?.adoptedStyleSheets ?? [];
  for (const sheet of [dialogStyles.styleSheet, panel.styles?.styleSheet]) {
    if (sheet && !sheets.includes(sheet)) sheets.push(sheet);
  }
  return { ...panel, view: (t) => keyed(panel, dialog(t.with(DIALOGS), panel, context.dialogs.close)) };
}
