import type { Step } from '../core/engine.js';
import { cellsOf, columnsOf, isColumn, type Move, pileKey, type Position } from '../core/position.js';
import type { Planned, Strategy } from './strategy.js';

/** Equal for positions that play alike, and never for those of two variants. */
export const keyIn = (strategy: Strategy, position: Position): string =>
  `${strategy.engine.variantOf(position)} ${strategy.keyOf(position)}`;

/** Translates a move to a position that differs from its own only in the order of the columns or cells. */
export function carry<M extends Move>(move: M, from: Position, to: Position): M {
  const match = (pile: string): string => {
    const row: string[] = isColumn(pile) ? columnsOf(to) : cellsOf(to);
    if (!row.includes(pile)) return pile;
    return [pile, ...row].find((each) => pileKey(to, each) === pileKey(from, pile)) ?? pile;
  };
  return { ...move, from: match(move.from), to: match(move.to) };
}

/** A winning line that can be entered at any of its positions, whatever the order of the columns. Loops in the line are skipped. */
export class Plan {
  readonly #strategy: Strategy;
  readonly #moves = new Map<string, Planned>();
  readonly #line: Planned[] = [];
  /** Where on the line the player was last seen. */
  #at = 0;

  constructor(strategy: Strategy, start: Position, moves: readonly Move[]) {
    this.#strategy = strategy;
    let position = start;
    for (const move of moves) {
      // Where the line comes back to a position, the later move replaces the earlier one.
      const planned = { position, move };
      this.#moves.set(keyIn(strategy, position), planned);
      this.#line.push(planned);
      position = strategy.engine.step(position, move).position;
    }
  }

  covers(position: Position): boolean {
    const planned = this.#moves.get(keyIn(this.#strategy, position));
    if (planned) this.#at = this.#line.indexOf(planned);
    return Boolean(planned) || this.#strategy.engine.isWon(position);
  }

  /** A win from a position that it does not cover, if the game can find a short way back to the line. */
  repair(position: Position): Move[] | undefined {
    return this.#strategy.repair?.(position, this.#line, this.#at);
  }

  /** The rest of the line, from a position that it covers. */
  lineFrom(start: Position): Step[] {
    const strategy = this.#strategy;
    const line: Step[] = [];
    for (let position = start; ; position = line[line.length - 1].position) {
      const planned = this.#moves.get(keyIn(strategy, position));
      if (!planned) return line;
      line.push(strategy.engine.step(position, carry(planned.move, planned.position, position)));
    }
  }
}
