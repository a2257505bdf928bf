import type { Step } from '../core/engine.js';
import type { HistoryView } from '../core/history.js';
import type { Move, Position } from '../core/position.js';
import { pause } from '../solver/slices.js';
import type { Solution, SolveOptions } from '../solver/solution.js';
import { type Asking, Oracle, type Outlook, type Verdict } from './oracle.js';
import { Plan } from './plan.js';
import { type Review, reviewGame } from './review.js';
import type { Order, Reason, Strategy } from './strategy.js';
import { findTurningPoint, type TurningPoint, withLuck } from './turning-point.js';

/** A move, with what it is for. */
export interface Tip {
  readonly move: Move;
  readonly reason?: Reason;
}

/** A winning move, or why there is none. */
export type Suggestion = ({ readonly verdict: 'winnable' } & Tip) | { readonly verdict: 'lost' | 'unknown' };

/** Answers the questions of one player, as values. It comes with a game's solver, in one download. */
export class Coach {
  readonly #strategy: Strategy;
  readonly #oracle: Oracle;
  /** The fair player's last line. Only a whole line is sure to get somewhere, so hints keep to it while the player does. */
  #fairPlan?: Plan;

  constructor(strategy: Strategy) {
    this.#strategy = strategy;
    this.#oracle = new Oracle(strategy);
  }

  solve(position: Position, options: SolveOptions): Promise<Solution> {
    return this.#strategy.solve(position, options);
  }

  verdict(position: Position, asking: Asking): Promise<Verdict> {
    return this.#oracle.verdict(position, asking);
  }

  /** A whole win. */
  line(position: Position, asking: Asking): Promise<Outlook> {
    return this.#oracle.advise(position, asking);
  }

  /** For a position that is not won yet. */
  async hint(position: Position, asking: Asking): Promise<Suggestion> {
    const outlook = await this.line(position, asking);
    if (outlook.verdict !== 'winnable') return outlook;
    // Reading a long line and showing it are too much for one task on a slow phone.
    await pause();
    asking.signal?.throwIfAborted();
    return { verdict: 'winnable', move: outlook.line[0].move, reason: this.#strategy.explain(position, outlook.line) };
  }

  /** A move by the cards in sight alone. Nothing if no useful one is left, or the game has no fair player. */
  async fairHint(position: Position, asking: Asking): Promise<Tip | undefined> {
    const strategy = this.#strategy;
    if (!this.#fairPlan?.covers(position)) {
      const advice = await strategy.fair?.advise(position, asking);
      this.#fairPlan = new Plan(strategy, position, advice?.moves ?? []);
    }
    const line = this.#fairPlan.lineFrom(position);
    return line.length ? { move: line[0].move, reason: strategy.explain(position, line) } : undefined;
  }

  /** For a game that is proved lost. */
  async turningPoint(history: HistoryView, asking: Asking): Promise<TurningPoint> {
    const turn = await findTurningPoint(history.cursor, (count) => this.verdict(history.positionAt(count), asking));
    return withLuck(turn, this.#strategy, history, asking);
  }

  review(start: Position, steps: readonly Step[], signal: AbortSignal): Promise<Review> {
    return reviewGame(this.#strategy, start, steps, signal);
  }

  /** Draws deals until the solver has won one that fits the order. */
  async findDeal(order: Order, draw: () => number, signal?: AbortSignal): Promise<number> {
    for (;;) {
      const deal = draw();
      if (await this.#strategy.fits(deal, order, signal)) return deal;
    }
  }
}
