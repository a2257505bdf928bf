import type { LitElement, ReactiveController } from 'lit';
import type { Panel } from '../view/frame.js';
import type { Context } from './context.js';
import { menuPanel, newGamePanel } from './menus.js';

const extra = (name: 'settings' | 'statistics' | 'find') => async (context: Context) =>
  (await import('./preferences.js'))[name](context);

const exchange = (name: 'share' | 'ownGame') => async (context: Context) =>
  (await import('./exchange.js'))[name](context);

/** Only the first two are needed to play, so only they come with the first download. */
const PANELS = {
  newGame: newGamePanel,
  menu: menuPanel,
  settings: extra('settings'),
  statistics: extra('statistics'),
  find: extra('find'),
  share: exchange('share'),
  ownGame: exchange('ownGame'),
  help: async () => (await import('../view/panels/help.js')).helpPanel,
  review: async (context: Context) => (await import('./reviewing.js')).review(context),
} satisfies Record<string, (context: Context) => Panel | undefined | Promise<Panel | undefined>>;

export type DialogName = keyof typeof PANELS;

/** Opens one dialog at a time, and sees that the keyboard's focus goes in and comes back. */
export class Dialogs implements ReactiveController {
  panel?: Panel;
  readonly #host: LitElement;
  readonly #context: Context;
  #opener?: Element | null;
  /** Counts openings and closings, so that a slow download does not open over what came after it. */
  #turn = 0;
  #focusDue = false;
  #hadFocus = false;

  constructor(host: LitElement, context: Context) {
    this.#host = host;
    this.#context = context;
    host.addController(this);
  }

  async open(name: DialogName): Promise<void> {
    if (!Object.hasOwn(PANELS, name)) throw new RangeError(`There is no dialog "${name}".`);
    const turn = ++this.#turn;
    let panel: Panel | undefined;
    try {
      const made = PANELS[name](this.#context);
      panel = made instanceof Promise ? await made : made;
    } catch {
      this.#context.report('load-failed', (t) => t('load-failed'));
    }
    if (turn === this.#turn) this.#show(panel);
    else panel?.closed?.();
  }

  readonly close = (): void => {
    this.#turn++;
    this.#show(undefined);
  };

  /** Closes the dialog, if any, and leaves the focus on the board, where play goes on. */
  backToBoard(): void {
    this.#opener = undefined;
    this.close();
  }

  /** Takes the focus, if the game has it, to the first button of the notice that is about to show. */
  focusNotice(): void {
    void this.#host.updateComplete.then(() => {
      if (!this.#host.matches(':focus-within')) return;
      this.#host.renderRoot.querySelector<HTMLElement>('.notice button')?.focus({ preventScroll: true });
    });
  }

  #show(panel: Panel | undefined): void {
    if (panel === this.panel) return;
    if (!this.panel) this.#opener = this.#host.shadowRoot?.activeElement;
    this.panel?.closed?.();
    this.panel = panel;
    this.#focusDue = Boolean(panel);
    const root = this.#host.shadowRoot;
    const sheet = panel?.styles?.styleSheet;
    if (sheet && root && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus = this.#host.matches(':focus-within');
  }

  /** Focus that was on something now gone, such as a notice's button, must not fall out of the game. */
  hostUpdated(): void {
    const root = this.#host.renderRoot;
    const isLost = this.#hadFocus && !this.#host.matches(':focus-within');
    if (!this.#focusDue && !isLost) return;
    this.#focusDue = false;
    const back = this.#opener?.isConnected ? this.#opener : root.querySelector('.board');
    const target = this.panel ? root.querySelector('dialog') : back;
    (target as HTMLElement).focus({ preventScroll: true });
    if (!this.panel) this.#opener = undefined;
  }

  hostDisconnected(): void {
    // A panel with work of its own cannot outlive the page.
    if (this.panel?.closed) this.close();
  }
}
