import type { ReactiveController, ReactiveControllerHost } from 'lit';

type Host = ReactiveControllerHost & HTMLElement;

/** An element's ancestors, across shadow roots. */
function ancestorsOf(node: Node): Node[] {
  const parent = node instanceof ShadowRoot ? node.host : node.parentNode;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Follows the page around the element, and only while it is on one: its language, visibility, size and address. */
export class Surroundings implements ReactiveController {
  readonly #host: Host;
  readonly #shown: (shown: boolean) => void;
  readonly #addressChanged: () => void;
  #leave?: AbortController;

  constructor(host: Host, shown: (shown: boolean) => void, addressChanged: () => void) {
    this.#host = host;
    this.#shown = shown;
    this.#addressChanged = addressChanged;
    host.addController(this);
  }

  /** The languages to try, in order. The element's own leaves no others. */
  languages(setting: string): (string | undefined)[] {
    const own = this.#host.getAttribute('lang');
    if (own) return [own];
    const marked = ancestorsOf(this.#host).find((node) => (node as Partial<HTMLElement>).lang) as
      HTMLElement | undefined;
    return [setting, marked?.lang, ...(navigator.languages ?? [navigator.language])];
  }

  hostConnected(): void {
    const { signal } = (this.#leave = new AbortController());
    const update = (): void => this.#host.requestUpdate();
    const observer = new MutationObserver(update);
    for (const node of [this.#host, ...ancestorsOf(this.#host)]) observer.observe(node, { attributeFilter: ['lang'] });
    // A new size, as when a closed <details> opens, must not set the cards gliding.
    const sizer = new ResizeObserver(() => this.#host.shadowRoot?.getAnimations().forEach((glide) => glide.cancel()));
    sizer.observe(this.#host);
    signal.onabort = () => {
      observer.disconnect();
      sizer.disconnect();
    };
    const report = (): void => this.#shown(!document.hidden);
    document.addEventListener('visibilitychange', report, { signal });
    addEventListener('pageshow', report, { signal });
    addEventListener('pagehide', () => this.#shown(false), { signal });
    addEventListener('hashchange', this.#addressChanged, { signal });
    addEventListener('storage', update, { signal });
    report();
    update();
  }

  hostDisconnected(): void {
    this.#leave?.abort();
    this.#shown(false);
  }
}
