import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Owner } from '../play/owner.js';
import { holdLock } from './instances.js';

type Host = ReactiveControllerHost & HTMLElement;

type WatchedOwner = Pick<Owner, 'id' | 'game' | 'setInSight' | 'hold' | 'wake'>;

const SECOND = 1000;
/** On the window. Other tabs hear of a change by `storage`, but the page's other games would not. */
export const SETTINGS_CHANGED = 'freecell-settings';

/** An element's ancestors, across shadow roots. */
export function ancestorsOf(node: Node): Node[] {
  const parent = node instanceof ShadowRoot ? node.host : node.parentNode;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Follows the page around the element while it is on one: its language and visibility, and so the clock. */
export class PageWatcher implements ReactiveController {
  readonly #host: Host;
  readonly #owner: WatchedOwner;
  readonly #isCovered: () => boolean;
  #leave?: AbortController;
  /** Aborts when the element leaves the page, or the page goes into the browser's cache. */
  #stay?: AbortController;
  #tick?: ReturnType<typeof setTimeout>;
  #isShown = false;
  /** False under `display: none`, in a closed `<details>`, and scrolled right out of sight. */
  #isOnScreen = true;

  /** `isCovered` says whether a dialog lies over the table. */
  constructor(host: Host, owner: WatchedOwner, isCovered: () => boolean) {
    this.#isCovered = isCovered;
    this.#host = host;
    this.#owner = owner;
    host.addController(this);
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
    document.addEventListener('visibilitychange', () => this.#show(!document.hidden), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.#arrive(), { signal });
    addEventListener('pagehide', () => this.#depart(), { signal });
    for (const type of ['storage', SETTINGS_CHANGED]) addEventListener(type, update, { signal });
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
    this.#stay = new AbortController();
    holdLock(this.#owner.id, this.#stay.signal);
    this.#owner.wake();
    this.#show(!document.hidden);
    this.#host.requestUpdate();
  }

  #depart(): void {
    this.#show(false);
    this.#owner.hold(false);
    this.#stay?.abort();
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
