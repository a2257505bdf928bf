import type { Move, Step } from '../core/rules.js';
import type { Strategy } from './strategy.js';

/** A winning line that can be joined at any of its positions, or at one that plays alike. It never passes one twice. */
export class Plan {
  readonly #strategy: Strategy;
  readonly #moves = new Map<string, { readonly position: unknown; readonly move: Move }>();

  constructor(strategy: Strategy, start: unknown, moves: readonly Move[]) {
    this.#strategy = strategy;
    let position = start;
    for (const move of moves) {
      // Where the line comes back to a position, the later move replaces the earlier one.
      this.#moves.set(strategy.keyOf(position), { position, move });
      position = strategy.step(position, move).position;
    }
  }

  covers(position: unknown): boolean {
    return this.#strategy.isWon(position) || this.#moves.has(this.#strategy.keyOf(position));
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
