import type { Move, Position } from './position.js';
import { type Step, step } from './rules.js';

/** A line of play with a cursor in it: steps before the cursor can be undone, those after it redone. */
export class History {
  readonly #steps: Step[] = [];
  #cursor = 0;

  constructor(
    readonly start: Position,
    moves: readonly Move[] = [],
    cursor: number = moves.length,
  ) {
    for (const move of moves) this.play(move);
    this.#cursor = cursor;
  }

  /** The whole line, undone steps included. */
  get steps(): readonly Step[] {
    return this.#steps;
  }

  /** How many moves stand played. */
  get cursor(): number {
    return this.#cursor;
  }

  get position(): Position {
    return this.positionAt(this.#cursor);
  }

  positionAt(cursor: number): Position {
    return cursor ? this.#steps[cursor - 1].position : this.start;
  }

  moves(end: number = this.#cursor): Move[] {
    return this.#steps.slice(0, end).map(({ move }) => move);
  }

  play(move: Move): Step {
    const next = step(this.position, move);
    this.#steps.splice(this.#cursor++, Infinity, next);
    return next;
  }

  /** Undoes or redoes up to `cursor`, and gives the last step crossed; nothing if there is nowhere to go. */
  seek(cursor: number): Step | undefined {
    if (cursor === this.#cursor || cursor < 0 || cursor > this.#steps.length) return undefined;
    const crossed = this.#steps[cursor < this.#cursor ? cursor : cursor - 1];
    this.#cursor = cursor;
    return crossed;
  }
}
