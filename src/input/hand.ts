import { bestMove } from '../games/freecell/engine/choice.js';
import type { Objection } from '../core/errors.js';
import {
  COLUMNS,
  type Grip,
  HOME,
  isColumn,
  type Move,
  type Pile,
  type Position,
  sourcesOf,
} from '../games/freecell/engine/position.js';
import { fittingCount, refusalOf, runLength } from '../games/freecell/engine/rules.js';
import { isFoundation, pileAt, type Place } from '../view/layout.js';

/** What gestures ask of the game's owner. */
export interface Requests {
  position(): Position;
  play(move: Move): void;
  object(reason: Objection, move?: Move): void;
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

  get position(): Position {
    return this.#requests.position();
  }

  /** The legal moves of what is held. */
  get targets(): Move[] {
    const held = this.#held;
    const piles: Pile[] = [HOME, ...sourcesOf(this.position)];
    return held ? piles.map((to) => this.#aim(held, to)).filter((move) => !refusalOf(this.position, move)) : [];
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

  /** Takes cards to drag. False, with the reason given, if they cannot move together. */
  grab(grip: Grip): boolean {
    if (grip.count > runLength(this.position, grip.from)) {
      this.#requests.object('not-a-run', { ...grip, to: HOME });
      return false;
    }
    this.#take(grip, true);
    return true;
  }

  /** Picks up to `count` cards of the run at a place. */
  pick(place: Place, count: number): void {
    if (isFoundation(place)) return this.#requests.object('stays-home');
    const run = runLength(this.position, place);
    if (run) this.#take({ from: place, count: Math.min(count, run) }, false);
    else this.#requests.object('empty-pile');
  }

  /** Puts the held cards down on a pile. */
  place(to: Pile): void {
    const held = this.#held;
    if (!held) return;
    if (to === held.from) return this.putBack();
    const move = this.#aim(held, to);
    const refusal = refusalOf(this.position, move);
    this.empty();
    if (refusal) this.#requests.object(refusal, move);
    else this.#requests.play(move);
  }

  /** One press of pick-then-place. */
  press(place: Place, count: number): void {
    if (this.#held) this.place(pileAt(place));
    else this.pick(place, count);
  }

  /** Sends cards to their best place. */
  send(grip: Grip): void {
    const { position } = this;
    const move = bestMove(position, grip);
    this.empty();
    if (move) return this.#requests.play(move);
    for (const to of COLUMNS) {
      const refusal = refusalOf(position, { ...grip, to });
      if (refusal === 'not-a-run' || refusal === 'run-too-long') return this.#requests.object(refusal, { ...grip, to });
    }
    this.#requests.object('no-place', { ...grip, to: HOME });
  }

  #take(grip: Grip, exact: boolean): void {
    this.#held = grip;
    this.#exact = exact;
    this.#requests.handChanged(!exact);
  }

  #aim({ from, count }: Grip, to: Pile): Move {
    const { position } = this;
    if (this.#exact) return { from, to, count };
    if (!isColumn(to)) return { from, to, count: 1 };
    return { from, to, count: fittingCount(position, from, to) ?? count };
  }
}
