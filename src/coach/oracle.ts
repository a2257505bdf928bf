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
  readonly #nodeLimit: number;
  /** The positions in which a search found no win, by their keys, with its limit. Those are the long searches. */
  readonly #failed = new Map<string, { verdict: 'lost' | 'unknown'; nodeLimit: number }>();
  #plan?: Plan;

  constructor(strategy: Strategy, nodeLimit = Infinity) {
    this.#strategy = strategy;
    this.#nodeLimit = nodeLimit;
  }

  async verdict(position: Position, controls: SearchControls = {}): Promise<Verdict> {
    // A game that repairs its lines has long searches, so it keeps the line that this one finds.
    if (this.#strategy.repair) return (await this.advise(position, controls)).verdict;
    if (this.#plan?.covers(position)) return 'winnable';
    const found = await this.#search(position, 'first', controls, this.#nodeLimit);
    return typeof found === 'string' ? found : 'winnable';
  }

  async advise(position: Position, controls: SearchControls = {}, nodeLimit = this.#nodeLimit): Promise<Outlook> {
    if (!this.#plan?.covers(position)) {
      const found = this.#plan?.repair(position) ?? (await this.#search(position, 'short', controls, nodeLimit));
      if (typeof found === 'string') return { verdict: found };
      this.#plan = new Plan(this.#strategy, position, found);
    }
    return { verdict: 'winnable', line: this.#plan.lineFrom(position) };
  }

  async #search(
    position: Position,
    goal: 'first' | 'short',
    controls: SearchControls,
    nodeLimit: number,
  ): Promise<Move[] | 'lost' | 'unknown'> {
    const key = keyIn(this.#strategy, position);
    const known = this.#failed.get(key);
    if (known && (known.verdict === 'lost' || known.nodeLimit >= nodeLimit)) return known.verdict;
    const solution = await this.#strategy.solve(position, { ...controls, goal, nodeLimit });
    controls.signal?.throwIfAborted();
    if (solution.status === 'solved') return solution.moves;
    const verdict = solution.status === 'unsolvable' ? 'lost' : 'unknown';
    if (this.#failed.size >= ANSWERS_KEPT) this.#failed.clear();
    this.#failed.set(key, { verdict, nodeLimit });
    return verdict;
  }
}
