import type { Step } from '../core/engine.js';
import type { Move, Position } from '../core/position.js';
import { pause } from '../solver/slices.js';
import { type Solution, type SolveOptions, SolverUnavailable } from '../solver/solution.js';
import { Oracle, type SearchControls, type Outlook, type Verdict } from './oracle.js';
import { Plan } from './plan.js';
import type { Played } from './review.js';
import { DEAL_CHECK, type DealOrder, type Strategy, type Tip } from './strategy.js';
import { Teacher } from './teacher.js';
import { findTurningPoint, withLuck, type TurningPoint } from './turning-point.js';

/** A winning move, or why there is none. */
export type Suggestion = ({ readonly verdict: 'winnable' } & Tip) | { readonly verdict: 'lost' | 'unknown' };

/** A solver that settles none of so many deals in a row has no memory to work in. */
const MOST_UNSETTLED_DEALS = 20;

/** Answers one player's questions with plain values, and draws nothing. It is downloaded together with the game's solver. */
export class Coach {
  readonly teacher: Teacher;
  readonly #strategy: Strategy;
  readonly #oracle: Oracle;
  /** The fair player's last line. Only a whole line is sure to get somewhere, so hints keep to it while the player does. */
  #fairPlan?: Plan;
  #fairTips?: { readonly position: Position; readonly tips: Tip[] };

  constructor(strategy: Strategy) {
    this.#strategy = strategy;
    this.#oracle = new Oracle(strategy);
    this.teacher = new Teacher(strategy);
  }

  solve(position: Position, options: SolveOptions): Promise<Solution> {
    return this.#strategy.solve(position, options);
  }

  verdict(position: Position, controls: SearchControls): Promise<Verdict> {
    return this.#oracle.verdict(position, controls);
  }

  /** Finds a whole winning line. */
  line(position: Position, controls: SearchControls): Promise<Outlook> {
    return this.#oracle.advise(position, controls);
  }

  /** The first move of a line. `previous` is the position before the player's last move. */
  tip(position: Position, line: readonly Step[], previous?: Position): Tip {
    const strategy = this.#strategy;
    const [{ move, position: after }] = line;
    const takesBack = previous && strategy.keyOf(previous) === strategy.keyOf(after);
    return { move, reason: takesBack ? { key: 'takesBack', n: 1 } : strategy.explain(position, line) };
  }

  /** Finds a winning move in a position that is not won yet. Unless it `maySearch`, it goes by what is already known. */
  async hint(position: Position, controls: SearchControls, previous?: Position, maySearch = true): Promise<Suggestion> {
    const outlook = await this.#oracle.advise(position, controls, maySearch ? this.#strategy.hintNodes : 0);
    if (outlook.verdict !== 'winnable') return outlook;
    // Reading a long line and showing it are too much for one task on a slow phone.
    await pause();
    controls.signal?.throwIfAborted();
    return { verdict: 'winnable', ...this.tip(position, outlook.line, previous) };
  }

  /** The fair player's moves, up to the first that shows a new card. */
  async fairLine(position: Position, controls: SearchControls): Promise<Move[]> {
    return (await this.#strategy.fair?.advise(position, controls))?.moves ?? [];
  }

  /** A move by the cards in sight alone. Nothing if no useful one is left, or the game has no fair player. */
  async fairHint(position: Position, controls: SearchControls, previous?: Position): Promise<Tip | undefined> {
    const strategy = this.#strategy;
    if (!this.#fairPlan?.covers(position))
      this.#fairPlan = new Plan(strategy, position, await this.fairLine(position, controls));
    const line = this.#fairPlan.lineFrom(position);
    return line.length ? this.tip(position, line, previous) : undefined;
  }

  /** The fair hint, and then the other good moves, the best first. A move that only shifts cards about is none of them. */
  async fairHints(position: Position, controls: SearchControls, previous?: Position): Promise<Tip[]> {
    if (this.#fairTips?.position === position) return this.#fairTips.tips;
    const strategy = this.#strategy;
    const { engine } = strategy;
    const first = await this.fairHint(position, controls, previous);
    if (!first) return [];
    const seen = new Set(
      [position, previous ?? position, engine.step(position, first.move).position].map((each) => strategy.keyOf(each)),
    );
    const isNew = ({ position: after }: Step): boolean => seen.size < seen.add(strategy.keyOf(after)).size;
    const isIdle = (step: Step): boolean =>
      !strategy.explain(position, [step]) &&
      engine
        .legalMoves(step.position)
        .some((back) => strategy.keyOf(engine.step(step.position, back).position) === strategy.keyOf(position));
    const steps = engine.legalMoves(position).map((move) => engine.step(position, move));
    const good = await strategy.fair?.goodOnes(
      position,
      steps.filter((step) => isNew(step) && !isIdle(step)),
      controls,
    );
    this.#fairTips = { position, tips: [first, ...(good ?? []).map((step) => this.tip(position, [step]))] };
    return this.#fairTips.tips;
  }

  /** Finds the move that lost a game which is proved lost. */
  async turningPoint(played: Played, controls: SearchControls): Promise<TurningPoint> {
    const { start, steps } = played;
    const turn = await findTurningPoint(steps.length, (count) =>
      this.verdict(steps[count - 1]?.position ?? start, controls),
    );
    return withLuck(turn, this.#strategy, played, controls);
  }

  /** Draws deals until the solver has won one that fits the order. */
  async findDeal(order: DealOrder, draw: () => number, signal?: AbortSignal): Promise<number> {
    for (let unsettled = 0; unsettled < MOST_UNSETTLED_DEALS;) {
      const deal = draw();
      const { status } = await this.solve(this.#strategy.engine.deal(deal, order.variant), { ...DEAL_CHECK, signal });
      unsettled = status === 'unknown' ? unsettled + 1 : 0;
      if (status !== 'solved') continue;
      if (!order.difficulty || order.difficulty === (await this.#strategy.difficultyOf?.(deal, order.variant, signal)))
        return deal;
    }
    throw new SolverUnavailable('No deal could be checked.');
  }
}
