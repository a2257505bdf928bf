import type { LitElement, ReactiveController } from 'lit';
import type { Card } from '../core/cards.js';
import { hasMotion, shake } from '../view/motion.js';

/** Starting more glides than this at once stalls a slow phone. */
const CARDS_A_FRAME = 3;

/** Times the motion that follows a change. None of it holds up input, and the next change cuts it short. */
export class Choreographer implements ReactiveController {
  /** Cards that are still to set off, in order. */
  waiting: Card[] = [];
  readonly #host: LitElement;
  #celebration: Animation[] = [];

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The board, if it has been drawn and its cards glide. */
  get #stage(): HTMLElement | undefined {
    const board = this.#host.shadowRoot?.querySelector<HTMLElement>('.board');
    return board && hasMotion(board) ? board : undefined;
  }

  hostDisconnected(): void {
    this.waiting = [];
  }

  /** Any press or key ends the celebration. */
  readonly skip = (): void => {
    for (const animation of this.#celebration.splice(0)) animation.cancel();
  };

  refuse(card: Card): void {
    const board = this.#stage;
    if (board) shake(board, card);
  }

  /** Restyles cards a few in each frame, the first of which has `moved` others to draw. Then it celebrates a win. */
  async send(cards: readonly Card[], moved = 0, won = false): Promise<void> {
    this.skip();
    const later = cards.slice(Math.max(CARDS_A_FRAME - moved, 0));
    const board = (won || later.length) && this.#stage;
    const waiting = (this.waiting = board ? later : []);
    if (!board) return;
    do {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      this.#host.requestUpdate();
    } while (waiting === this.waiting && waiting.splice(0, CARDS_A_FRAME).length);
    // The win stands without it, if it cannot be downloaded.
    const module = won && (await import('../view/celebration.js').catch(() => undefined));
    if (module && waiting === this.waiting) this.#celebration = module.celebrate(board);
  }
}
