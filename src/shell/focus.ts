import type { LitElement, ReactiveController } from 'lit';

/**
 * Moves the keyboard's focus into a dialog, the win panel or a pause's cover, and back again. The focus never falls out of
 * the game.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: LitElement;
  /** What had the focus before the dialog. */
  #opener?: Element | null;
  #isInDialog = false;
  /** A selector for what is to get the focus after the next render. */
  #due?: string;
  #hadFocus = false;
  #lastPanel: Element | null = null;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  dialogChanged(isOpen: boolean): void {
    if (isOpen && !this.#isInDialog)
      this.#opener = this.#host.shadowRoot?.activeElement ?? document.querySelector(':focus');
    this.#isInDialog = isOpen;
    // A long text scrolls by keys only while it has the focus itself.
    this.#due = isOpen ? 'dialog .body[tabindex], dialog:not(.wide)' : undefined;
  }

  /** Once the dialog closes, the focus is to go to the board, where play goes on. */
  forgetOpener(): void {
    this.#opener = undefined;
  }

  /** Moves the focus after the next render, if it is in the game. */
  moveTo(selector: string): void {
    if (this.#host.matches(':focus-within')) this.#due = selector;
  }

  /** A click on bare table or on the status line focuses the game as a whole. This passes the focus on to where keys work. */
  readonly passOn = (): void => {
    const root = this.#host.renderRoot;
    const [target] = ['dialog', '.cover', '.win', '.board'].flatMap(
      (selector) => root.querySelector<HTMLElement>(selector) ?? [],
    );
    target.focus({ preventScroll: true });
  };

  hostUpdate(): void {
    this.#hadFocus = this.#host.matches(':focus-within');
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot;
    const panel = root.querySelector('.cover') ?? root.querySelector('.win');
    const isNewPanel = panel && panel !== this.#lastPanel && this.#hadFocus && !this.#isInDialog;
    const isLost = this.#hadFocus && !this.#host.matches(':focus-within');
    const opener = this.#opener?.isConnected ? this.#opener : undefined;
    const fallback = this.#isInDialog
      ? root.querySelector('dialog')
      : (opener ?? panel ?? root.querySelector('.board'));
    const target = this.#due ? root.querySelector(this.#due) : isNewPanel ? panel : isLost ? fallback : undefined;
    (target as HTMLElement | undefined)?.focus({ preventScroll: true });
    this.#lastPanel = panel;
    this.#due = undefined;
    if (!this.#isInDialog) this.#opener = undefined;
  }
}
