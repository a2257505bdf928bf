import { type Grip, isColumn, isFoundation, type Move } from '../core/position.js';
import type { Attempt, Tableau } from './tableau.js';

/** What the hand reads from the table, and the requests that it makes. */
export interface Requests {
  tableau(): Tableau;
  /** The move that a hint shows. */
  hinted(): Move | undefined;
  play(move: Move): void;
  refuse(attempt: Attempt): void;
  /** The hand took cards, or put them back. `spoken` is false during a drag, which the eye follows. */
  handChanged(spoken: boolean): void;
}

/** The cards that the player has picked up, by drag, tap or key, and what comes of putting them down. */
export class Hand {
  readonly #requests: Requests;
  #held?: Grip;
  /** Dragged cards go exactly as they are. Picked ones go in whatever number fits, as in Windows. */
  #exact = false;

  constructor(requests: Requests) {
    this.#requests = requests;
  }

  get held(): Grip | undefined {
    return this.#held;
  }

  get tableau(): Tableau {
    return this.#requests.tableau();
  }

  /** The places where what is held can land. */
  get targets(): string[] {
    const { tableau } = this;
    const moves = tableau.piles.flatMap(({ place }) => this.moveTo(place, tableau) ?? []);
    return moves.map((move) => tableau.landing(move));
  }

  /** The legal move, if any, that puts what is held on a pile. */
  moveTo(place: string, tableau: Tableau = this.tableau): Move | undefined {
    return this.#held && tableau.drop(this.#held, place, this.#exact);
  }

  /** Lets go without a word, as when the position changes under the hand. */
  empty(): void {
    this.#held = undefined;
  }

  putBack(): void {
    if (!this.#held) return;
    this.empty();
    this.#requests.handChanged(!this.#exact);
  }

  /** Takes just these cards. False, with the reason given, if they cannot be lifted. */
  take(grip: Grip, exact = false): boolean {
    if (grip.count > this.tableau.pileAt(grip.from).run) {
      this.#obey(undefined, { grip });
      return false;
    }
    this.#held = grip;
    this.#exact = exact;
    this.#requests.handChanged(!exact);
    return true;
  }

  /** Takes as many of these cards as can be lifted. */
  pick({ from, count }: Grip): void {
    this.take({ from, count: Math.min(count, this.tableau.pileAt(from).run) || 1 });
  }

  place(to: string): void {
    const held = this.#held;
    if (to === held?.from) this.putBack();
    else if (held) this.#obey(this.moveTo(to), { grip: held, place: to, exact: this.#exact });
  }

  /** A press of the stock is a move by itself, whatever is held. False for any other pile. */
  pressStock(from: string): boolean {
    const { tableau } = this;
    const grip = { from, count: 1 };
    const isStock = tableau.pileAt(from).kind === 'stock';
    if (isStock) this.#obey(tableau.tap(grip), { grip });
    return isStock;
  }

  /** One press of pick-then-place. */
  press(grip: Grip): void {
    if (this.pressStock(grip.from)) return;
    if (this.#held) this.place(grip.from);
    else this.pick(grip);
  }

  /** The hinted move, if these cards are among those that it takes. */
  hintFor({ from, count }: Grip): Move | undefined {
    const move = this.#requests.hinted();
    return move?.from === from && count <= move.count && move.count <= this.tableau.pileAt(from).run ? move : undefined;
  }

  /** Sends cards where a hint shows, or else to their best place. A card that is home is only picked up, or put back. */
  send(grip: Grip): void {
    const hinted = this.hintFor(grip);
    if (hinted || !isFoundation(grip.from)) this.#obey(hinted ?? this.tableau.tap(grip), { grip });
    else if (this.#held) this.putBack();
    else this.pick(grip);
  }

  /** As in Windows, a column's last card goes to a cell, in a game that has any. */
  doubleTap(grip: Grip): void {
    const place = isColumn(grip.from) && this.tableau.freeCell;
    if (place) this.place(place);
    else this.send(grip);
  }

  #obey(move: Move | undefined, attempt: Attempt): void {
    this.empty();
    if (move) this.#requests.play(move);
    else this.#requests.refuse(attempt);
  }
}
