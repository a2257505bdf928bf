import { repeats, type Tap } from '../table/taps.js';

/** What can appear over something else, or from under it. */
const LAYERS = '.board, .status, .toolbar, .notice, .sheet, .entry, .shade, .cover';

const layerOf = (event: Event): EventTarget | undefined =>
  event.composedPath().find((node) => (node as Partial<Element>).matches?.(LAYERS));

/**
 * Keeps a tap from falling through to what appears under it. That is the click that follows a finger's release, and
 * the rest of a double tap. It listens at the root of the game, ahead of everything in it.
 */
export function guardTaps(root: EventTarget): void {
  /** The layer that the latest press began on. The second press of a double tap keeps the layer of the first. */
  let pressed: EventTarget | undefined;
  let isStray = false;
  let last: Tap | undefined;
  const tapOf = ({ x, y, timeStamp }: MouseEvent): Tap => ({ x, y, time: timeStamp });
  const listen = (type: string, isToBeStopped: (event: MouseEvent) => boolean): void => {
    const listener = (event: Event): void => {
      if (!isToBeStopped(event as MouseEvent)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    root.addEventListener(type, listener, { capture: true });
  };
  // A key's click has no `detail`, and a screen reader's has no press just before it.
  const isAstray = (event: MouseEvent): boolean =>
    event.detail > 0 && repeats(last, tapOf(event)) && (isStray || layerOf(event) !== pressed);

  listen('pointerdown', (event) => {
    isStray = layerOf(event) !== pressed && repeats(last, tapOf(event));
    if (!isStray) pressed = layerOf(event);
    return isStray;
  });
  root.addEventListener('pointerup', (event) => (last = tapOf(event as MouseEvent)), { capture: true });
  listen('mousedown', isAstray);
  listen('click', isAstray);
}
