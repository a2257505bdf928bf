import type { Size } from './geometry.js';
import type { Space } from './metrics.js';

const sizeOf = ({ clientWidth, clientHeight }: Element): Size => ({ width: clientWidth, height: clientHeight });

/** Measures a board when it is first drawn, and then only when its size changes. */
export class Ruler {
  #space?: Space;
  #observer?: ResizeObserver;
  readonly #resized: () => void;

  /** `resized` is called before the frame that shows the new size. */
  constructor(resized: () => void) {
    this.#resized = resized;
  }

  spaceOf(board: HTMLElement): Space {
    const measure = (): Space => ({ board: sizeOf(board), game: sizeOf(board.closest('.game') as Element) });
    if (!this.#observer && board.isConnected) {
      this.#space = measure();
      this.#observer = new ResizeObserver(() => {
        const space = measure();
        if (JSON.stringify(space) === JSON.stringify(this.#space)) return;
        this.#space = space;
        this.#resized();
      });
      this.#observer.observe(board);
    }
    return (this.#space ??= measure());
  }

  stop(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
