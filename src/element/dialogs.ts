import type { LitElement, ReactiveController } from 'lit';
import { wording } from '../locale/translate.js';
import type { Dialog, DialogName } from '../panels/dialog.js';
import type { Announcer } from './announcer.js';
import { adopt } from './sheets.js';

export interface DialogPorts {
  /** Downloads and makes a dialog. Nothing if it is not to be had in this game. */
  make(name: DialogName): Promise<Dialog | undefined>;
  failed(name: DialogName, error: unknown): void;
  readonly announcer: Pick<Announcer, 'meanwhile'>;
  /** Called as one comes or goes. */
  changed(dialog: Dialog | undefined): void;
}

/** Shows one dialog at a time. */
export class Dialogs implements ReactiveController {
  current?: Dialog;
  readonly #host: LitElement;
  readonly #ports: DialogPorts;
  /** Counts openings and closings, so that a slow download does not open over what came after it. */
  #turn = 0;

  constructor(host: LitElement, ports: DialogPorts) {
    this.#host = host;
    this.#ports = ports;
    host.addController(this);
  }

  async open(name: DialogName): Promise<void> {
    const turn = ++this.#turn;
    let dialog: Dialog | undefined;
    try {
      dialog = await this.#ports.announcer.meanwhile(this.#ports.make(name), { text: wording('loading') });
    } catch (error) {
      if (error instanceof RangeError) throw error;
      this.#ports.failed(name, error);
    }
    if (turn === this.#turn) this.#show(dialog);
    else dialog?.closed?.();
  }

  /** A dialog that is still on its way is no longer wanted. */
  callOff(): void {
    this.#turn++;
  }

  readonly close = (): void => {
    this.#turn++;
    this.#show(undefined);
  };

  hostDisconnected(): void {
    // A dialog with work of its own cannot outlive the page.
    if (this.current?.closed) this.close();
  }

  #show(dialog: Dialog | undefined): void {
    if (dialog === this.current) return;
    adopt(this.#host, dialog?.sheets ?? []);
    this.current?.closed?.();
    this.current = dialog;
    this.#ports.changed(dialog);
    this.#host.requestUpdate();
  }
}
