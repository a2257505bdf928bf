import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { T, Wording } from '../locale/core.js';
import type { Notice } from '../view/frame.js';

const NOTICE_MS = 7000;

/** What the game tells the player: a notice for the eye, and a live region for the screen reader. */
export class Voice implements ReactiveController {
  notice?: Notice;
  readonly #host: ReactiveControllerHost;
  #pending: Wording[] = [];
  #spoken = '';
  #fading?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    if (this.#fading) this.dismiss();
  }

  /** Everything said before the next render is spoken together. */
  say(text: Wording): void {
    this.#pending.push(text);
    this.#host.requestUpdate();
  }

  /** Shows a notice, and speaks it unless it is `silent`. */
  notify(notice: Notice, silent = false): void {
    this.dismiss();
    this.notice = notice;
    if (!notice.lasting) this.#fading = setTimeout(this.dismiss, NOTICE_MS);
    if (!silent) this.say(notice.text);
  }

  readonly dismiss = (): void => {
    clearTimeout(this.#fading);
    this.#fading = this.notice = undefined;
    this.#host.requestUpdate();
  };

  /** The live region's text. The same words twice must differ, or they are spoken once. */
  spoken(t: T): string {
    const text = this.#pending.map((wording) => wording(t)).join(' ');
    this.#pending = [];
    if (text) this.#spoken = text === this.#spoken ? `${text}\u00a0` : text;
    return this.#spoken;
  }
}
