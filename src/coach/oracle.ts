import type { Step } from '../core/rules.js';
import { Plan } from './plan.js';
import type { Strategy } from './strategy.js';

/** `winnable` and `lost` are proved. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

export type Advice =
  { readonly verdict: 'winnable'; readonly line: readonly Step[] } | { readonly verdict: 'lost' | 'unknown' };

const VERDICTS = { solved: 'winnable', unsolvable: 'lost', unknown: 'unknown' } as const;

/** Asks the solver, but keeps to one winning line for as long as the player does. */
export class Oracle {
  readonly #strategy: Strategy;
  readonly #nodeLimit?: number;
  #plan?: Plan;

  constructor(strategy: Strategy, nodeLimit?: number) {
    this.#strategy = strategy;
    this.#nodeLimit = nodeLimit;
  }

  async verdict(position: unknown, signal?: AbortSignal): Promise<Verdict> {
    if (this.#plan?.covers(position)) return 'winnable';
    const { status } = await this.#strategy.solve(position, { goal: 'first', signal, nodeLimit: this.#nodeLimit });
    signal?.throwIfAborted();
    return VERDICTS[status];
  }

  async advise(position: unknown, signal?: AbortSignal): Promise<Advice> {
    if (!this.#plan?.covers(position)) {
      const solution = await this.#strategy.solve(position, { signal, nodeLimit: this.#nodeLimit });
      signal?.throwIfAborted();
      if (solution.status !== 'solved') return { verdict: VERDICTS[solution.status] };
      this.#plan = new Plan(this.#strategy, position, solution.moves);
    }
    return { verdict: 'winnable', line: this.#plan.lineFrom(position) };
  }
}
