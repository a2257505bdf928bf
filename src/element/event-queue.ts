import type { Details, EventName } from './events.js';

interface Entry {
  readonly name: EventName;
  detail?: object;
}

/**
 * Fires the element's events in the order they happened. The first ones wait until the element is on a parsed page,
 * so that a script placed after it hears them.
 */
export class EventQueue {
  readonly #host: EventTarget;
  readonly #waiting: Entry[] = [];
  #isOpen = false;
  #holds = 0;

  constructor(host: EventTarget) {
    this.#host = host;
  }

  /** Called after each render of the element. */
  rendered(): void {
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', this.#open, { once: true });
    else this.#open();
  }

  /** Queues an event with a copy of its detail. If the detail is a promise, the later events wait for it too. */
  readonly add = <Name extends EventName>(name: Name, detail: Details[Name] | Promise<Details[Name]>): void => {
    // A game that was replaced before anyone could see it is no news.
    if (name === 'deal' && !this.#isOpen && this.#waiting.at(-1)?.name === name) this.#waiting.pop();
    const entry: Entry = { name };
    this.#waiting.push(entry);
    if (!(detail instanceof Promise)) entry.detail = structuredClone(detail);
    else
      void detail.then((given: object) => {
        entry.detail = given;
        this.send();
      });
  };

  fire<Name extends EventName>(name: Name, detail: Details[Name] | Promise<Details[Name]>): void {
    this.add(name, detail);
    this.send();
  }

  /** Fires an event at once, ahead of any that wait. False if the site cancels it. */
  ask<Name extends EventName>(name: Name, detail: Details[Name]): boolean {
    return this.#host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }));
  }

  /** Fires what is queued. Called once a change is complete, since a listener may start the next. */
  send(): void {
    if (!this.#isOpen || this.#holds) return;
    this.holding(() => {
      while (this.#waiting.at(0)?.detail) {
        const { name, detail } = this.#waiting.shift() as Entry;
        this.#host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
      }
    });
  }

  /** Does some work, during which `send` fires nothing. */
  holding(work: () => void): void {
    this.#holds++;
    try {
      work();
    } finally {
      this.#holds--;
    }
  }

  readonly #open = (): void => {
    this.#isOpen = true;
    this.send();
  };
}
