import { repeats, type Tap } from '../table/taps.js';

/** What can appear over something else, or from under it. */
const LAYERS = '.board, .toolbar, .notice, .sheet, .shade';

const layerOf = (event: Event): EventTarget | undefined =>
  event.composedPath().find((node) => (node as Partial<Element>).matches?.(LAYERS));

/**
 * Keeps a tap from falling through to what appears under it. That is the click that follows a finger's release, and
 * the rest of a double tap. It listens at the root of the game, ahead of everything in it.
 */
export class TapGuard {
  readonly capture = true;
  /** The layer that the latest press began on, or for a stray press, that the first of its series did. */
  #layer?: EventTarget;
  #isStray = false;
  #last?: Tap;

  handleEvent(event: MouseEvent): void {
    const { type, x, y, timeStamp: time } = event;
    const layer = layerOf(event);
    if (type === 'pointerup') this.#last = { x, y, time };
    else if (type === 'pointerdown') {
      this.#isStray = layer !== this.#layer && repeats(this.#last, { x, y, time });
      if (!this.#isStray) this.#layer = layer;
    }
    // A key's or a screen reader's click comes with no press before it.
    const isOfPress =
      type === 'pointerdown' || (event.detail > 0 && (type === 'mousedown' || repeats(this.#last, { x, y, time })));
    if (type === 'pointerup' || !isOfPress || !(this.#isStray || layer !== this.#layer)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
