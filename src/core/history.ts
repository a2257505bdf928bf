import type { Engine, Step } from './engine.js';
import type { Move, Position } from './position.js';

/** A line of play with a cursor in it: steps before the cursor can be undone, those after it redone. */
export class History<P extends Position = Position, M extends Move = Move> {
  readonly #engine: Pick<Engine<P, M>, 'step'>;
  readonly #steps: Step<P, M>[] = [];
  #cursor = 0;

  constructor(
    engine: Pick<Engine<P, M>, 'step'>,
    readonly start: P,
    moves: readonly M[] = [],
    cursor: number = moves.length,
  ) {
    this.#engine = engine;
    for (const move of moves) this.play(move);
    this.#cursor = cursor;
  }

  /** The whole line, undone steps included. */
  get steps(): readonly Step<P, M>[] {
    return this.#steps;
  }

  /** How many moves stand played. */
  get cursor(): number {
    return this.#cursor;
  }

  /** The steps that stand played. */
  get played(): readonly Step<P, M>[] {
    return this.#steps.slice(0, this.#cursor);
  }

  get position(): P {
    return this.positionAt(this.#cursor);
  }

  positionAt(cursor: number): P {
    return cursor ? this.#steps[cursor - 1].position : this.start;
  }

  moves(end: number = this.#cursor): M[] {
    return this.#steps.slice(0, end).map(({ move }) => move);
  }

  play(move: M): Step<P, M> {
    const next = this.#engine.step(this.position, move);
    this.#steps.splice(this.#cursor++, Infinity, next);
    return next;
  }

  /** Undoes or redoes up to `cursor`, and gives the last step crossed; nothing if there is nowhere to go. */
  seek(cursor: number): Step<P, M> | undefined {
    if (cursor === this.#cursor || cursor < 0 || cursor > this.#steps.length) return undefined;
    const crossed = this.#steps[cursor < this.#cursor ? cursor : cursor - 1];
    this.#cursor = cursor;
    return crossed;
  }
}

export type HistoryView = Omit<History, 'play' | 'seek'>;
