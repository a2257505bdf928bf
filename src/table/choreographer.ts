import { celebrate } from './celebration.js';
import { afterNextFrame, hasMotion } from './motion.js';

/** Starting more glides than this at once stalls a slow phone. */
const CARDS_A_FRAME = 3;

/** Times the motion that follows a change. None of it holds up input, and the next change cuts it short. */
export class Choreographer {
  /** The ids of the cards that are still to set off, in order. */
  waiting: number[] = [];
  readonly #redraw: () => void;
  #celebration: Animation[] = [];

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Ends the celebration. */
  skip(): void {
    for (const animation of this.#celebration.splice(0)) animation.cancel();
  }

  /** Sets cards off a few in each frame, the first of which has `moved` others to draw. Then it celebrates a win. */
  async send(board: HTMLElement | undefined, ids: readonly number[], moved = 0, won = false): Promise<void> {
    this.skip();
    const later = ids.slice(Math.max(CARDS_A_FRAME - moved, 0));
    const glides = board && (won || later.length > 0) && hasMotion(board);
    const waiting = glides ? later : [];
    this.waiting = waiting;
    if (!glides) return;
    do {
      await afterNextFrame();
      waiting.splice(0, CARDS_A_FRAME);
      this.#redraw();
    } while (waiting === this.waiting && waiting.length);
    if (!won) return;
    await afterNextFrame();
    if (waiting === this.waiting) this.#celebration = celebrate(board);
  }
}
