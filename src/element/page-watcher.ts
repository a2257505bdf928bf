import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Owner } from '../play/owner.js';

type Host = ReactiveControllerHost & HTMLElement;

const SECOND = 1000;
const MINUTE = 60 * SECOND;
/** An event on the window. The browser fires `storage` in other tabs only, so this tells the page's other games. */
const STORED = 'freecell-stored';

/** An element's ancestors, across shadow roots. */
export function ancestorsOf(node: Node): Node[] {
  const parent = node instanceof ShadowRoot ? node.host : node.parentNode;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Watches what goes on around the element: the page's language and visibility, other tabs, and the time of day. */
export class PageWatcher implements ReactiveController {
  readonly #host: Host;
  readonly #owner: Owner;
  readonly #isCovered: () => boolean;
  #leave?: AbortController;

  #tick?: ReturnType<typeof setTimeout>;
  #nextMinute?: ReturnType<typeof setTimeout>;
  #isShown = false;
  /** True in the browser's cache. A page that comes out of it is visible before `pageshow`, and must store nothing until then. */
  #isAway = false;
  /** False under `display: none`, in a closed `<details>`, and scrolled right out of sight. */
  #isOnScreen = true;

  /** `isCovered` says whether a dialog lies over the table. */
  constructor(host: Host, owner: Owner, isCovered: () => boolean) {
    this.#isCovered = isCovered;
    this.#host = host;
    this.#owner = owner;
    host.addController(this);
    // Another game's listeners must not run in the middle of this game's change.
    for (const name of ['settings', 'results'] as const)
      owner.on(name, () => queueMicrotask(() => dispatchEvent(new Event(STORED))));
  }

  hostConnected(): void {
    this.#leave = new AbortController();
    const { signal } = this.#leave;
    const update = (): void => this.#host.requestUpdate();
    const observer = new MutationObserver(update);
    for (const node of [this.#host, ...ancestorsOf(this.#host)]) observer.observe(node, { attributeFilter: ['lang'] });
    const spotter = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      this.#show(this.#isShown);
    });
    spotter.observe(this.#host);
    signal.onabort = () => [observer, spotter].forEach((each) => each.disconnect());
    document.addEventListener('visibilitychange', () => this.#show(!document.hidden && !this.#isAway), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.#arrive(), { signal });
    addEventListener('pagehide', () => this.#depart(), { signal });
    for (const type of ['storage', STORED, 'focus']) addEventListener(type, () => this.#owner.refresh(), { signal });
    this.#arrive();
  }

  hostDisconnected(): void {
    this.#leave?.abort();
    this.#depart();
  }

  hostUpdated(): void {
    this.#show(this.#isShown);
  }

  #arrive(): void {
    this.#isAway = false;
    this.#owner.wake();
    this.#watchDate();
    this.#show(!document.hidden);
    this.#host.requestUpdate();
  }

  /** One timer for midnight would be late, since timers stop while a computer sleeps. */
  #watchDate(): void {
    clearTimeout(this.#nextMinute);
    this.#nextMinute = setTimeout(
      () => {
        this.#watchDate();
        this.#owner.refresh();
      },
      MINUTE - (Date.now() % MINUTE),
    );
  }

  #depart(): void {
    this.#isAway = true;
    clearTimeout(this.#nextMinute);
    this.#show(false);
    this.#owner.store();
  }

  /** Starts or stops the clock, and draws it again when its next second is due. */
  #show(isShown: boolean): void {
    this.#isShown = isShown;
    clearTimeout(this.#tick);
    this.#owner.setInSight(isShown && this.#isOnScreen && !this.#isCovered());
    const { isTimed, elapsed } = this.#owner.game;
    if (isTimed) this.#tick = setTimeout(() => this.#host.requestUpdate(), SECOND - (elapsed % SECOND));
  }
}
