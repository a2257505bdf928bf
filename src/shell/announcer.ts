import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Key, type T, type Wording, wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';

const NOTICE_MS = 7000;
/** A shorter wait needs no notice. */
const NOTICEABLE_WAIT_MS = 300;

/** A button on a notice. */
export interface Action {
  readonly label: Wording;
  readonly press: () => unknown;
}

export const action = (key: Key, press: () => unknown): Action => ({ label: wording(key), press });

export interface Notice {
  readonly text: Wording;
  /** What a screen reader hears in place of the text. */
  readonly spoken?: Wording;
  readonly detail?: Wording;
  readonly actions?: readonly Action[];
  /** Stays until the position changes, instead of fading. So does any notice that has buttons. */
  readonly lasting?: boolean;
  /** Called when the notice goes away. */
  readonly closed?: () => void;
}

/** The text and buttons of a playback or an exercise. A notice replaces their text for a while, but never their buttons. */
export interface Controls {
  readonly text: Wording;
  /** An exercise's name, for the status line. */
  readonly title?: Wording;
  /** Names its keys, on a screen that is likely to have some. */
  readonly keys?: Wording;
  readonly buttons?: (t: T) => unknown;
  readonly close?: () => void;
}

/** What the game tells the player: a notice for the eye, and a live region for the screen reader. */
export class Announcer implements ReactiveController {
  notice?: Notice;
  /** A fact about the position, such as a dead end. It shows beside `notice` until the position changes or it is closed. */
  state?: Notice;
  controls?: Controls;
  readonly #host: ReactiveControllerHost;
  readonly #owner: Pick<Owner, 'signal'>;
  /** What is still to be spoken. Notices come last, so that a move is heard before any remark on it. */
  #unspoken: { texts: Wording[]; notices: Notice[] } = { texts: [], notices: [] };
  #spoken = '';
  #fading?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost, owner: Pick<Owner, 'signal'>) {
    this.#host = host;
    this.#owner = owner;
    host.addController(this);
  }

  /** Closes whatever is uppermost. Undefined if there is nothing that the player can close. */
  get close(): (() => void) | undefined {
    if (this.notice) return this.dismiss;
    return this.controls ? this.controls.close : this.state && this.clear;
  }

  hostDisconnected(): void {
    if (this.#fading) this.dismiss();
  }

  /** Everything said before the next render is spoken together. */
  say(text: Wording): void {
    this.#unspoken.texts.push(text);
    this.#host.requestUpdate();
  }

  /** Shows a notice, and speaks it. */
  notify(notice: Notice): void {
    this.dismiss();
    this.notice = notice;
    if (!notice.lasting && !notice.actions?.length) this.#fading = setTimeout(this.dismiss, NOTICE_MS);
    this.#present(notice, true);
  }

  /** Shows a fact about the position, and speaks it if it is news. */
  declare(state: Notice, isNews = true): void {
    this.state = state;
    this.#present(state, isNews);
  }

  /** Shows a notice while some work takes noticeably long, unless another notice has come meanwhile. */
  async meanwhile<Result>(work: Promise<Result>, notice: Notice): Promise<Result> {
    const before = this.notice;
    const shown = { ...notice, lasting: true };
    const timer = setTimeout(() => this.notice === before && this.notify(shown), NOTICEABLE_WAIT_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (this.notice === shown) this.dismiss();
    }
  }

  readonly dismiss = (): void => {
    clearTimeout(this.#fading);
    this.#fading = undefined;
    this.notice?.closed?.();
    this.notice = undefined;
    this.#host.requestUpdate();
  };

  readonly clear = (): void => {
    this.state = undefined;
    this.dismiss();
  };

  showControls(controls: Controls | undefined): void {
    this.controls = controls;
    this.#host.requestUpdate();
  }

  /** The live region's text. A repeated text gets a trailing space, or a screen reader would not speak it again. */
  spoken(t: T): string {
    const { texts, notices } = this.#unspoken;
    const shown = notices.filter((notice) => notice !== this.state || !this.controls);
    const all = [...texts, ...shown.flatMap(({ text, spoken = text, detail }) => (detail ? [spoken, detail] : spoken))];
    const text = all.map((wording) => wording(t)).join(' ');
    this.#unspoken = { texts: [], notices: [] };
    if (text) this.#spoken = text === this.#spoken ? `${text}\u00a0` : text;
    return this.#spoken;
  }

  #present(notice: Notice, isSpoken: boolean): void {
    if (isSpoken) this.#unspoken.notices.push(notice);
    this.#owner.signal.addEventListener('abort', this.clear);
    this.#host.requestUpdate();
  }
}
