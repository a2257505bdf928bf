import { type Dealt, STOCK } from './columns.js';
import type { StockStep } from './game.js';

type Ids = Readonly<Record<string, readonly number[]>>;

/**
 * Tells the cards of a game apart by where each lay at its start. So equal cards keep their own ids, and an id says
 * nothing of a face-down card.
 */
export class Identities<Position extends Dealt = Dealt> {
  readonly #sizesOf: (position: Position) => readonly (readonly [place: string, size: number])[];
  readonly #ids = new WeakMap<Dealt, Ids>();
  readonly #carried = new WeakMap<object, (readonly number[])[]>();

  constructor(sizesOf: (position: Position) => readonly (readonly [place: string, size: number])[]) {
    this.#sizesOf = sizesOf;
  }

  /** By place, the deepest first. A position that no step has led to is a start. */
  of(position: Position): Ids {
    let next = 0;
    const numbered = (): Ids =>
      Object.fromEntries(
        this.#sizesOf(position).map(([place, length]) => [place, Array.from({ length }, () => next++)]),
      );
    return this.#ids.get(position) ?? numbered();
  }

  /** The ids that each transfer of a step carried. */
  carriedBy(step: object): readonly (readonly number[])[] {
    return this.#carried.get(step) ?? [];
  }

  follow(before: Position, step: StockStep<Position>): StockStep<Position> {
    const ids = { ...this.of(before) };
    const carried = step.transfers.map(({ from, to, count }) => {
      const cards = ids[from].slice(-count);
      ids[from] = ids[from].slice(0, -count);
      ids[to] = [...ids[to], ...(from === STOCK || to === STOCK ? cards.reverse() : cards)];
      return cards;
    });
    this.#ids.set(step.position, ids);
    this.#carried.set(step, carried);
    return step;
  }
}
