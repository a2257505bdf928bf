import type { Card } from '../core/cards.js';
import type { Pile } from '../games/freecell/engine/position.js';
import { type Box, overlap } from '../view/layout.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Cards following a pointer. Pixels are measured at its start and end only, so moving causes no layout. */
export class Drag {
  readonly #board: HTMLElement;
  readonly #cards: HTMLElement[];
  /** Screen pixels to one of the board's, which differ under a scaled ancestor. */
  readonly #scale: Point;
  readonly #grabbed: Point;
  #frame: Box;
  #pointer: Point;

  constructor(board: HTMLElement, cards: readonly Card[], start: Point) {
    this.#board = board;
    this.#cards = cards.flatMap((card) => board.querySelector<HTMLElement>(`[data-card="${card}"]`) ?? []);
    this.#frame = board.getBoundingClientRect();
    this.#scale = { x: this.#frame.width / board.offsetWidth, y: this.#frame.height / board.offsetHeight };
    this.#grabbed = this.#onBoard(start);
    this.#pointer = start;
    this.#lift(true);
  }

  #onBoard({ x, y }: Point): Point {
    return { x: (x - this.#frame.left) / this.#scale.x, y: (y - this.#frame.top) / this.#scale.y };
  }

  follow(pointer: Point): void {
    this.#pointer = pointer;
    const { x, y } = this.#onBoard(pointer);
    for (const card of this.#cards) card.style.translate = `${x - this.#grabbed.x}px ${y - this.#grabbed.y}px`;
  }

  /** The page scrolled under the pointer. */
  remeasure(): void {
    this.#frame = this.#board.getBoundingClientRect();
    this.follow(this.#pointer);
  }

  /**
   * The pile that the cards are dropped on. A legal one needs only to be touched, unless the cards are still mostly
   * over their own pile; otherwise it is the one they cover most, which can then say why it refuses them.
   */
  destination(source: Pile, legal: readonly Pile[]): Pile {
    const card = this.#cards[0].getBoundingClientRect();
    const touched = [...this.#board.querySelectorAll<HTMLElement>('[data-pile]')]
      .map((slot) => ({ pile: slot.dataset.pile as Pile, area: overlap(card, slot.getBoundingClientRect()) }))
      .filter(({ area }) => area)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
    const [nearest = source] = touched;
    return nearest === source ? source : (touched.find((pile) => legal.includes(pile)) ?? nearest);
  }

  /** Lets the cards glide to wherever they now belong. */
  end(): void {
    this.#lift(false);
  }

  #lift(lifted: boolean): void {
    for (const card of this.#cards) {
      card.toggleAttribute('data-dragged', lifted);
      card.style.translate = '';
    }
  }
}
