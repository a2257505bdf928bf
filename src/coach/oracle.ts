import type { Position } from '../games/freecell/engine/position.js';
import type { Step } from '../games/freecell/engine/rules.js';
import type { solve } from '../games/freecell/solver/index.js';
import { Plan } from './plan.js';

/** The solver is handed in, so that it and the coach can be downloaded side by side. */
export type Solve = typeof solve;

/** `winnable` and `lost` are proved. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

export type Advice =
  { readonly verdict: 'winnable'; readonly line: readonly Step[] } | { readonly verdict: 'lost' | 'unknown' };

const VERDICTS = { solved: 'winnable', unsolvable: 'lost', unknown: 'unknown' } as const;

/** Asks the solver, but keeps to one winning line for as long as the player does. */
export class Oracle {
  readonly #solve: Solve;
  readonly #nodeLimit?: number;
  #plan?: Plan;

  constructor(solver: Solve, nodeLimit?: number) {
    this.#solve = solver;
    this.#nodeLimit = nodeLimit;
  }

  async verdict(position: Position, signal?: AbortSignal): Promise<Verdict> {
    if (this.#plan?.covers(position)) return 'winnable';
    const { status } = await this.#solve(position, { goal: 'first', signal, nodeLimit: this.#nodeLimit });
    signal?.throwIfAborted();
    return VERDICTS[status];
  }

  async advise(position: Position, signal?: AbortSignal): Promise<Advice> {
    if (!this.#plan?.covers(position)) {
      const solution = await this.#solve(position, { signal, nodeLimit: this.#nodeLimit });
      signal?.throwIfAborted();
      if (solution.status !== 'solved') return { verdict: VERDICTS[solution.status] };
      this.#plan = new Plan(position, solution.moves);
    }
    return { verdict: 'winnable', line: this.#plan.lineFrom(position) };
  }
}
