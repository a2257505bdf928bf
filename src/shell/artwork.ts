import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Lazy } from '../boot/lazy.js';
import { SUIT_SHAPES } from '../table/suits.js';

const courts = new Lazy(() => import('../table/courts.js'));

/** The drawings that the cards' faces refer to. The court figures follow the first card, which reads well without them. */
export class Artwork implements ReactiveController {
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    requestAnimationFrame(() => this.load());
  }

  /** A download that failed is tried again at the next call. */
  load(): void {
    courts.load().then(
      () => this.#host.requestUpdate(),
      () => undefined,
    );
  }

  render(): unknown[] {
    return [SUIT_SHAPES, courts.module?.COURTS];
  }
}
