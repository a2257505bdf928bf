import type { Move, Step } from '../core/rules.js';
import type { Planned, Strategy } from './strategy.js';

/** A winning line that can be joined at any of its positions, or at one that plays alike. It never passes one twice. */
export class Plan {
  readonly #strategy: Strategy;
  readonly #moves = new Map<string, Planned>();
  readonly #line: Planned[] = [];
  /** Where on the line the player was last seen. */
  #at = 0;

  constructor(strategy: Strategy, start: unknown, moves: readonly Move[]) {
    this.#strategy = strategy;
    let position = start;
    for (const move of moves) {
      // Where the line comes back to a position, the later move replaces the earlier one.
      const planned = { position, move };
      this.#moves.set(strategy.keyOf(position), planned);
      this.#line.push(planned);
      position = strategy.step(position, move).position;
    }
  }

  covers(position: unknown): boolean {
    const planned = this.#moves.get(this.#strategy.keyOf(position));
    if (planned) this.#at = this.#line.indexOf(planned);
    return Boolean(planned) || this.#strategy.isWon(position);
  }

  /** A win from a position that it does not cover, if the game can find a short way back to the line. */
  repair(position: unknown): Move[] | undefined {
    return this.#strategy.repair?.(position, this.#line, this.#at);
  }

  /** The rest of the line, from a position that it covers. */
  lineFrom(start: unknown): Step[] {
    const strategy = this.#strategy;
    const line: Step[] = [];
    for (let position = start; ; position = line[line.length - 1].position) {
      const planned = this.#moves.get(strategy.keyOf(position));
      if (!planned) return line;
      line.push(strategy.step(position, strategy.carry(planned.move, planned.position, position)));
    }
  }
}
