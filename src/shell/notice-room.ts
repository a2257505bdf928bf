import type { LitElement, ReactiveController } from 'lit';

/** The gap that a notice keeps from the board's foot and from the cards, in all. */
const MARGIN = 8;

/** Keeps a notice clear: long columns close up above it, and the win panel moves. */
export class NoticeRoom implements ReactiveController {
  readonly #host: LitElement;
  readonly #longestColumn: () => number;
  #observer?: ResizeObserver;
  /** As tall as the longest column reaches when it is spread out. Only the style sheet knows the lengths. */
  #reach?: HTMLElement;
  /** What the last measure was of. */
  #measured: readonly unknown[] = [];

  constructor(host: LitElement, longestColumn: () => number) {
    this.#host = host;
    this.#longestColumn = longestColumn;
    host.addController(this);
  }

  /** Observing afresh has the measure taken after the coming layout, and before its paint. */
  hostUpdated(): void {
    const notice = this.#find('.notice');
    const now = notice ? [notice, this.#find('.win'), this.#longestColumn()] : [];
    if (now.length === this.#measured.length && now.every((each, at) => each === this.#measured[at])) return;
    this.#measured = now;
    this.#observer ??= new ResizeObserver(() => this.#measure());
    this.#reach ??= document.createElement('div');
    this.#observer.disconnect();
    if (!notice) return this.#measure();
    const height = `calc(var(--top) + ${this.#longestColumn() - 1} * var(--step) + var(--h))`;
    this.#reach.style.cssText = `position:absolute;height:${height}`;
    this.#find('.board')?.append(this.#reach);
    for (const node of [notice, this.#host]) this.#observer.observe(node);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#measured = [undefined];
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector<HTMLElement>(selector);
  }

  /** Telling the board restyles every card, so it is told only if a column is in the way. */
  #measure(): void {
    const notice = this.#find('.notice');
    const board = this.#find('.board') as HTMLElement;
    const height = notice ? notice.offsetHeight + MARGIN : 0;
    const isInTheWay = height && Number(this.#reach?.offsetHeight) > board.offsetHeight - height;
    board.style.setProperty('--reserved', isInTheWay ? `${height}px` : '');
    this.#find('.win')?.style.setProperty('--reserved', `${height}px`);
  }
}
