import type { CSSResult, LitElement, ReactiveController } from 'lit';
import { type T, wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Announcer } from './announcer.js';
import type { FocusKeeper } from './focus.js';

export type DialogName =
  | 'newGame'
  | 'menu'
  | 'settings'
  | 'statistics'
  | 'find'
  | 'share'
  | 'ownGame'
  | 'help'
  | 'learn'
  | 'review'
  | 'calendar'
  | 'backup';

export interface Dialog {
  readonly sheets: readonly CSSResult[];
  readonly view: (t: T) => unknown;
  /** Called when it goes away, to end its work. */
  readonly closed?: () => void;
}

interface Ports {
  /** Downloads and makes a dialog. Nothing if it is not to be had in this game. */
  readonly make: (name: DialogName, variant?: number) => Promise<Dialog | undefined>;
  readonly failed: (name: DialogName, error: unknown) => void;
  /** Called as one comes or goes. */
  readonly changed: () => void;
  readonly owner: Pick<Owner, 'subscribe'>;
  readonly announcer: Pick<Announcer, 'meanwhile'>;
  readonly focus: Pick<FocusKeeper, 'dialogChanged' | 'forgetOpener'>;
}

/** Shows one dialog at a time. */
export class Dialogs implements ReactiveController {
  current?: Dialog;
  readonly #host: LitElement;
  readonly #ports: Ports;
  /** Counts openings, closings and changes of the game, so that a slow download does not open over what came after it. */
  #turn = 0;

  constructor(host: LitElement, ports: Ports) {
    this.#host = host;
    this.#ports = ports;
    host.addController(this);
    ports.owner.subscribe(() => this.#turn++);
  }

  /** A dialog that shows one variant starts with the one in hand, unless another is given. */
  readonly open = async (name: DialogName, variant?: number): Promise<void> => {
    const turn = ++this.#turn;
    let dialog: Dialog | undefined;
    try {
      dialog = await this.#ports.announcer.meanwhile(this.#ports.make(name, variant), { text: wording('loading') });
    } catch (error) {
      if (error instanceof RangeError) throw error;
      this.#ports.failed(name, error);
    }
    if (turn === this.#turn) this.#show(dialog);
    else dialog?.closed?.();
  };

  readonly close = (): void => {
    this.#turn++;
    this.#show(undefined);
  };

  /** Makes an action close the dialog first, and leave the focus on the board, where play goes on. */
  readonly atTable =
    <Given extends unknown[]>(act: (...given: Given) => unknown) =>
    (...given: Given): void => {
      this.#ports.focus.forgetOpener();
      this.close();
      act(...given);
    };

  readonly redraw = (): void => this.#host.requestUpdate();

  hostDisconnected(): void {
    // A dialog with work of its own cannot outlive the page.
    if (this.current?.closed) this.close();
  }

  #show(dialog: Dialog | undefined): void {
    if (dialog === this.current) return;
    const adopted = this.#host.shadowRoot?.adoptedStyleSheets ?? [];
    for (const { styleSheet } of dialog?.sheets ?? [])
      if (styleSheet && !adopted.includes(styleSheet)) adopted.push(styleSheet);
    this.current?.closed?.();
    this.current = dialog;
    this.#ports.focus.dialogChanged(Boolean(dialog));
    this.#ports.changed();
    this.redraw();
  }
}
