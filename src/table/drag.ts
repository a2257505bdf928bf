import { overlap, type Point, pointsOn } from './geometry.js';
import type { Painter } from './painter.js';

/** Cards following a pointer. Pixels are measured at its start and end only, so moving causes no layout. */
export class Drag {
  readonly #board: HTMLElement;
  readonly #painter: Painter;
  readonly #ids: readonly number[];
  readonly #grabbed: Point;
  #onBoard: (point: Point) => Point;
  #pointer: Point;

  constructor(board: HTMLElement, painter: Painter, ids: readonly number[], start: Point) {
    this.#board = board;
    this.#painter = painter;
    this.#ids = ids;
    this.#onBoard = pointsOn(board);
    this.#grabbed = this.#onBoard(start);
    this.#pointer = start;
  }

  moveTo(pointer: Point): void {
    this.#pointer = pointer;
    const { x, y } = this.#onBoard(pointer);
    this.#painter.carry(this.#ids, { x: x - this.#grabbed.x, y: y - this.#grabbed.y });
  }

  /** The page scrolled under the pointer. */
  remeasure(): void {
    this.#onBoard = pointsOn(this.#board);
    this.moveTo(this.#pointer);
  }

  /**
   * The place that the cards are dropped on. A legal one needs only to be touched, unless the cards are still mostly
   * over their own pile; otherwise it is the one they cover most, which can then say why it refuses them.
   */
  destination(source: string, isLegal: (place: string) => boolean): string {
    const card = (this.#painter.nodeOf(this.#ids[0]) as HTMLElement).getBoundingClientRect();
    const touched = [...this.#board.querySelectorAll<HTMLElement>('[data-place]')]
      .map((slot) => ({ place: slot.dataset.place as string, area: overlap(card, slot.getBoundingClientRect()) }))
      .filter(({ area }) => area)
      .sort((a, b) => b.area - a.area)
      .map(({ place }) => place);
    const [nearest = source] = touched;
    return nearest === source ? source : (touched.find(isLegal) ?? nearest);
  }

  /** Lets the cards glide to wherever they now belong. */
  end(): void {
    this.#painter.carry(this.#ids);
  }
}
