import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import { pause } from '../solver/slices.js';
import type { Solution, SolveOptions } from '../solver/solution.js';
import { Oracle, type Asking, type Outlook, type Verdict } from './oracle.js';
import { Plan } from './plan.js';
import type { Played } from './review.js';
import type { Order, Strategy, Tip } from './strategy.js';
import { Teacher } from './teacher.js';
import { findTurningPoint, withLuck, type TurningPoint } from './turning-point.js';

/** A winning move, or why there is none. */
export type Suggestion = ({ readonly verdict: 'winnable' } & Tip) | { readonly verdict: 'lost' | 'unknown' };

/** Answers the questions of one player, as values. It comes with a game's solver, in one download. */
export class Coach {
  readonly teacher: Teacher;
  readonly #strategy: Strategy;
  readonly #oracle: Oracle;
  /** The fair player's last line. Only a whole line is sure to get somewhere, so hints keep to it while the player does. */
  #fairPlan?: Plan;

  constructor(strategy: Strategy) {
    this.#strategy = strategy;
    this.#oracle = new Oracle(strategy);
    this.teacher = new Teacher(strategy);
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

  /** The first move of a line. `previous` is the position before the player's last move. */
  tip(position: Position, line: readonly Step[], previous?: Position): Tip {
    const strategy = this.#strategy;
    const [{ move, position: after }] = line;
    const takesBack = previous && strategy.keyOf(previous) === strategy.keyOf(after);
    return { move, reason: takesBack ? { key: 'takesBack', n: 1 } : strategy.explain(position, line) };
  }

  /** For a position that is not won yet. */
  async hint(position: Position, asking: Asking, previous?: Position): Promise<Suggestion> {
    const outlook = await this.line(position, asking);
    if (outlook.verdict !== 'winnable') return outlook;
    // Reading a long line and showing it are too much for one task on a slow phone.
    await pause();
    asking.signal?.throwIfAborted();
    return { verdict: 'winnable', ...this.tip(position, outlook.line, previous) };
  }

  /** A move by the cards in sight alone. Nothing if no useful one is left, or the game has no fair player. */
  async fairHint(position: Position, asking: Asking, previous?: Position): Promise<Tip | undefined> {
    const strategy = this.#strategy;
    if (!this.#fairPlan?.covers(position)) {
      const advice = await strategy.fair?.advise(position, asking);
      this.#fairPlan = new Plan(strategy, position, advice?.moves ?? []);
    }
    const line = this.#fairPlan.lineFrom(position);
    return line.length ? this.tip(position, line, previous) : undefined;
  }

  /** For a game that is proved lost. */
  async turningPoint(played: Played, asking: Asking): Promise<TurningPoint> {
    const { start, steps } = played;
    const turn = await findTurningPoint(steps.length, (count) =>
      this.verdict(steps[count - 1]?.position ?? start, asking),
    );
    return withLuck(turn, this.#strategy, played, asking);
  }

  /** Draws deals until the solver has won one that fits the order. */
  async findDeal(order: Order, draw: () => number, signal?: AbortSignal): Promise<number> {
    for (;;) {
      const deal = draw();
      if (await this.#strategy.fits(deal, order, signal)) return deal;
    }
  }
}
