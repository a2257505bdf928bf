import type { LitElement, ReactiveController } from 'lit';

/** The gap that a notice keeps from the board's foot and from the cards, in all. */
const MARGIN = 8;

/** Tells the board how much of its foot a notice takes, so that long columns close up to clear it. */
export class NoticeRoom implements ReactiveController {
  readonly #host: LitElement;
  readonly #observer = new ResizeObserver(() => this.#measure());
  #notice: HTMLElement | null = null;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    const notice = this.#host.renderRoot.querySelector<HTMLElement>('.notice');
    if (notice === this.#notice) return;
    this.#observer.disconnect();
    this.#notice = notice;
    if (notice) this.#observer.observe(notice);
    else this.#measure();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#notice = null;
    this.#measure();
  }

  #measure(): void {
    const height = this.#notice ? this.#notice.offsetHeight + MARGIN : 0;
    this.#host.renderRoot.querySelector<HTMLElement>('.frame')?.style.setProperty('--reserved', `${height}px`);
  }
}
