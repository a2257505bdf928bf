import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Key, type T, type Wording, wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';

const NOTICE_MS = 7000;
const FELT_MS = 300;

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
  /** Stays until the position changes, instead of fading. */
  readonly lasting?: boolean;
  /** Called when it goes away. */
  readonly closed?: () => void;
}

/** What the notice bar shows when it has no notice. Any buttons stay beside one too. */
export interface Controls extends Pick<Notice, 'text' | 'detail'> {
  readonly buttons?: (t: T) => unknown;
  readonly close?: () => void;
}

/** What the game tells the player: a notice for the eye, and a live region for the screen reader. */
export class Announcer implements ReactiveController {
  notice?: Notice;
  /** What holds for the position. It shows beside any notice without buttons, until the position changes or the player closes it. */
  state?: Notice;
  controls?: Controls;
  readonly #host: ReactiveControllerHost;
  #pending: Wording[] = [];
  #spoken = '';
  #fading?: ReturnType<typeof setTimeout>;

  /** It subscribes first, so that a change clears the old notice before any other part gives a new one. */
  constructor(host: ReactiveControllerHost, owner: Pick<Owner, 'subscribe'>) {
    this.#host = host;
    owner.subscribe(this.clear);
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

  /** Shows a notice, and speaks it. */
  notify(notice: Notice): void {
    this.dismiss();
    this.notice = notice;
    if (!notice.lasting) this.#fading = setTimeout(this.dismiss, NOTICE_MS);
    this.#speak(notice);
  }

  /** Shows what holds for the position, and speaks it if it is news. */
  declare(state: Notice, isNews = true): void {
    this.state = state;
    this.#host.requestUpdate();
    if (isNews && !this.controls) this.#speak(state);
  }

  /** Shows a notice for as long as some work takes, if that is long enough to be felt and nothing else is said first. */
  async meanwhile<Result>(work: Promise<Result>, notice: Notice): Promise<Result> {
    const before = this.notice;
    const shown = { ...notice, lasting: true };
    const timer = setTimeout(() => this.notice === before && this.notify(shown), FELT_MS);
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

  /** The live region's text. The same words twice must differ, or they are spoken once. */
  spoken(t: T): string {
    const text = this.#pending.map((wording) => wording(t)).join(' ');
    this.#pending = [];
    if (text) this.#spoken = text === this.#spoken ? `${text}\u00a0` : text;
    return this.#spoken;
  }

  #speak({ text, spoken = text, detail }: Notice): void {
    this.say(spoken);
    if (detail) this.say(detail);
  }
}
