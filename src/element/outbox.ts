import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Emit } from './events.js';

/**
 * Fires the element's events in the order they happened. The first ones wait until the element is on a parsed page,
 * so that a script placed after it hears them.
 */
export class Outbox implements ReactiveController {
  readonly #host: EventTarget;
  #waiting: Event[] = [];
  #open = false;
  #sending = false;

  constructor(host: ReactiveControllerHost & EventTarget) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', this.#start, { once: true });
    else this.#start();
  }

  /** Queues an event. A listener gets its own copy of the detail, so it cannot change the game through it. */
  readonly post: Emit = (name, detail) => {
    // A game that was replaced before anyone could see it is no news.
    if (name === 'deal' && !this.#open && this.#waiting.at(-1)?.type === name) this.#waiting.pop();
    this.#waiting.push(new CustomEvent(name, { detail: structuredClone(detail), bubbles: true, composed: true }));
  };

  /** Fires what is queued. Called once a change is complete, since a listener may start the next. */
  send(): void {
    if (!this.#open || this.#sending) return;
    this.#sending = true;
    for (let event; (event = this.#waiting.shift());) this.#host.dispatchEvent(event);
    this.#sending = false;
  }

  readonly #start = (): void => {
    this.#open = true;
    this.send();
  };
}
