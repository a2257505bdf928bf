import { html, type TemplateResult } from 'lit';
import { type Key, type T, wording } from '../locale/translate.js';
import { button, icon, ICONS, text } from '../shell/controls.js';

import type { GameDescription } from '../games/description.js';
import type { DialogName } from '../shell/dialogs.js';
import type { Panel, PanelPorts } from './dialog.js';

import { menuStyles } from './styles/menu.js';

type Ports = Pick<PanelPorts, 'host' | 'owner' | 'may' | 'advisor' | 'dialogs'>;

/** Stroked paths, as in `ICONS`. */
const PICTURES = {
  canIWin: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 12.5l3 3 5-6',
  learn: 'm2 9 10-5 10 5-10 5zm4 2.5V17c3 3 9 3 12 0v-5.5M22 9v6',
  solveGame: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 5 5M8 11l2 2 4-4',
  calendar: ICONS.calendar,
  statistics: 'M6 20v-7m6 7V5m6 15V9',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  settings: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  help: 'M8 8.5a4 4 0 1 1 6 3.4c-1.5.9-2 1.6-2 3.1m0 4v.5',
  pause: 'M8 5v14m8-14v14',
  fullScreen: ICONS.fullScreen,
};

interface Item {
  readonly label: keyof typeof PICTURES;
  /** An item without one is left out. */
  readonly press?: () => void;
}

const tiles = (t: T, items: readonly Item[], kind = ''): TemplateResult[] =>
  items.flatMap(({ label, press }) => (press ? button([icon(PICTURES[label]), text(t(label))], press, kind) : []));

/** Gives the command that enters or leaves full screen. Undefined where the browser has none, as on an iPhone. */
function fullScreenSwitch(host: HTMLElement): (() => unknown) | undefined {
  // A browser may refuse at any time, and the game is then simply as it was.
  const toggle = (): unknown =>
    (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(() => undefined);
  return document.fullscreenEnabled ? toggle : undefined;
}

export function menuPanel({ texts }: GameDescription, { host, owner, may, advisor, dialogs }: Ports): Panel {
  const fullScreen = fullScreenSwitch(host);
  const opening = (name: DialogName & Item['label'], isOffered = true): Item => ({
    label: name,
    press: isOffered ? () => void dialogs.open(name) : undefined,
  });
  const inPlay = (label: Item['label'], act: () => unknown): Item => ({
    label,
    press: owner.game.won ? undefined : dialogs.atTable(act),
  });
  const coaching = (): Item[] => [inPlay('canIWin', () => advisor.check()), opening('learn')];
  const others = (): Item[] => [
    opening('calendar', may().otherDeal),
    { label: 'solveGame', press: may().solveAny ? () => void dialogs.open('solve') : undefined },
    opening('statistics'),
    opening('settings'),
    opening('share'),
    opening('help', Boolean(texts.guide)),
    inPlay('pause', () => (host.paused = true)),
    { label: 'fullScreen', press: fullScreen && dialogs.atTable(fullScreen) },
  ];
  // Text is pasted under Solve a game. Only where the site has switched that off does it need an entry here.
  const transfers = (): (DialogName & Key)[] => [may().otherDeal && !may().solveAny ? 'ownGame' : 'copyGame', 'backup'];
  const body = (t: T): TemplateResult =>
    html`<div class="tiles">${may().advice ? tiles(t, coaching(), 'coaching') : ''}${tiles(t, others())}</div>
      <details>
        <summary>${t('transfers')}</summary>
        <div class="list">${transfers().map((name) => button(t(name), () => dialogs.open(name)))}</div>
      </details>
      <slot name="menu"></slot>`;
  return { title: wording('game'), styles: menuStyles, body };
}
