import type { LitElement, ReactiveController } from 'lit';
import { action } from './actions.js';
import type { Context } from './context.js';
import type { Dialog, DialogName } from './panels.js';

/** Opens one dialog at a time, and sees that the keyboard's focus goes in and comes back. */
export class Dialogs implements ReactiveController {
  panel?: Dialog;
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
    const context = this.#context;
    const turn = ++this.#turn;
    let panel: Dialog | undefined;
    try {
      panel = await (await import('./panels.js')).makeDialog(name, context);
    } catch (error) {
      if (error instanceof RangeError) throw error;
      // With the connection gone, a new game must still be within reach.
      const next = action('nextGame', () => context.dealer.newGame());
      context.report('load-failed', {
        text: (t) => t('load-failed'),
        actions: name === 'newGame' ? [next] : undefined,
      });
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

  #show(panel: Dialog | undefined): void {
    if (panel === this.panel) return;
    if (!this.panel) this.#opener = this.#host.shadowRoot?.activeElement ?? document.querySelector(':focus');
    this.panel?.closed?.();
    this.panel = panel;
    this.#focusDue = Boolean(panel);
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
