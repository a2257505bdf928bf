import type { Step } from '../core/engine.js';
import type { Move, Position } from '../core/position.js';
import type { SolveOptions } from '../solver/solution.js';
import { keyIn, Plan } from './plan.js';
import type { Strategy } from './strategy.js';

/** `winnable` and `lost` are proved. */
export type Verdict = 'winnable' | 'lost' | 'unknown';

/** The signal that cancels a search, and the listener for its progress. */
export type SearchControls = Pick<SolveOptions, 'signal' | 'onProgress'>;

export type Outlook =
  { readonly verdict: 'winnable'; readonly line: readonly Step[] } | { readonly verdict: 'lost' | 'unknown' };

/** Only so many answers are remembered. */
const ANSWERS_KEPT = 200;

/**
 * The solver with a memory. It keeps one winning line for as long as the player follows it, and never repeats a search
 * that found no win.
 */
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

  async verdict(position: Position, controls: SearchControls = {}): Promise<Verdict> {
    // A game that repairs its lines has long searches, so it keeps the line that this one finds.
    if (this.#strategy.repair) return (await this.advise(position, controls)).verdict;
    if (this.#plan?.covers(position)) return 'winnable';
    const found = await this.#search(position, 'first', controls);
    return typeof found === 'string' ? found : 'winnable';
  }

  async advise(position: Position, controls: SearchControls = {}): Promise<Outlook> {
    if (!this.#plan?.covers(position)) {
      const found = this.#plan?.repair(position) ?? (await this.#search(position, 'short', controls));
      if (typeof found === 'string') return { verdict: found };
      this.#plan = new Plan(this.#strategy, position, found);
    }
    return { verdict: 'winnable', line: this.#plan.lineFrom(position) };
  }

  async #search(
    position: Position,
    goal: 'first' | 'short',
    controls: SearchControls,
  ): Promise<Move[] | 'lost' | 'unknown'> {
    const key = keyIn(this.#strategy, position);
    const known = this.#dead.get(key);
    if (known) return known;
    const solution = await this.#strategy.solve(position, { ...controls, goal, nodeLimit: this.#nodeLimit });
    controls.signal?.throwIfAborted();
    if (solution.status === 'solved') return solution.moves;
    const verdict = solution.status === 'unsolvable' ? 'lost' : 'unknown';
    if (this.#dead.size >= ANSWERS_KEPT) this.#dead.clear();
    this.#dead.set(key, verdict);
    return verdict;
  }
}
