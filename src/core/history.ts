import type { Move, Rules, Step } from './rules.js';

/** A line of play with a cursor in it: steps before the cursor can be undone, those after it redone. */
export class History<Position = unknown> {
  readonly #rules: Pick<Rules<Position>, 'step'>;
  readonly #steps: Step<Position>[] = [];
  #cursor = 0;

  constructor(
    rules: Pick<Rules<Position>, 'step'>,
    readonly start: Position,
    moves: readonly Move[] = [],
    cursor: number = moves.length,
  ) {
    this.#rules = rules;
    for (const move of moves) this.play(move);
    this.#cursor = cursor;
  }

  /** The whole line, undone steps included. */
  get steps(): readonly Step<Position>[] {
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

  play(move: Move): Step<Position> {
    const next = this.#rules.step(this.position, move);
    this.#steps.splice(this.#cursor++, Infinity, next);
    return next;
  }

  /** Undoes or redoes up to `cursor`, and gives the last step crossed; nothing if there is nowhere to go. */
  seek(cursor: number): Step<Position> | undefined {
    if (cursor === this.#cursor || cursor < 0 || cursor > this.#steps.length) return undefined;
    const crossed = this.#steps[cursor < this.#cursor ? cursor : cursor - 1];
    this.#cursor = cursor;
    return crossed;
  }
}
