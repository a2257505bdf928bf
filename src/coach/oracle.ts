import type { Move, Step } from '../core/rules.js';
import { Plan } from './plan.js';
import type { Strategy } from './strategy.js';

/** `winnable` and `lost` are proved. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

export type Advice =
  { readonly verdict: 'winnable'; readonly line: readonly Step[] } | { readonly verdict: 'lost' | 'unknown' };

/** Only so many answers are remembered. */
const ANSWERS_KEPT = 200;

/** Asks the solver, but keeps to one winning line for as long as the player does, and asks nothing twice in vain. */
export class Oracle {
  readonly #strategy: Strategy;
  readonly #nodeLimit?: number;
  /** The positions without a line, by their keys. Those are the long searches. */
  readonly #dead = new Map<string, 'lost' | 'unknown'>();
  #plan?: Plan;

  constructor(strategy: Strategy, nodeLimit?: number) {
    this.#strategy = strategy;
    this.#nodeLimit = nodeLimit;
  }

  async verdict(position: unknown, signal?: AbortSignal): Promise<Verdict> {
    // A line that is dear enough to repair is worth keeping.
    if (this.#strategy.repair) return (await this.advise(position, signal)).verdict;
    if (this.#plan?.covers(position)) return 'winnable';
    const found = await this.#search(position, 'first', signal);
    return typeof found === 'string' ? found : 'winnable';
  }

  async advise(position: unknown, signal?: AbortSignal): Promise<Advice> {
    if (!this.#plan?.covers(position)) {
      const found = this.#plan?.repair(position) ?? (await this.#search(position, 'short', signal));
      if (typeof found === 'string') return { verdict: found };
      this.#plan = new Plan(this.#strategy, position, found);
    }
    return { verdict: 'winnable', line: this.#plan.lineFrom(position) };
  }

  async #search(
    position: unknown,
    goal: 'first' | 'short',
    signal?: AbortSignal,
  ): Promise<Move[] | 'lost' | 'unknown'> {
    const key = this.#strategy.keyOf(position);
    const known = this.#dead.get(key);
    if (known) return known;
    const solution = await this.#strategy.solve(position, { goal, signal, nodeLimit: this.#nodeLimit });
    signal?.throwIfAborted();
    if (solution.status === 'solved') return solution.moves;
    const verdict = solution.status === 'unsolvable' ? 'lost' : 'unknown';
    if (this.#dead.size >= ANSWERS_KEPT) this.#dead.clear();
    this.#dead.set(key, verdict);
    return verdict;
  }
}
