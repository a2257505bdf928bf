import { findDeal, type Order } from '../games/freecell/coach/difficulty.js';
import { type Advice, Oracle, type Solve, type Verdict } from '../coach/oracle.js';
import { reasonOf } from '../games/freecell/coach/reason.js';
import { findTurningPoint } from '../coach/turning-point.js';
import { randomDeal } from '../games/freecell/engine/deal-number.js';
import type { Position } from '../games/freecell/engine/position.js';
import { COACH, type CoachT } from '../locale/coach.js';
import type { Wording } from '../locale/core.js';
import type { Solution, SolveOptions } from '../games/freecell/solver/index.js';
import { badge, sayReason } from '../view/advice.js';
import { sayMove } from '../view/speech.js';
import type { Context } from './context.js';
import type { Hint } from './events.js';
import type { Change } from './keeper.js';
import { lossActions } from './actions.js';

const worded =
  (text: (t: CoachT) => string): Wording =>
  (t) =>
    text(t.with(COACH));

/** Brings the coach's answers to the table. Each method's signal ends it when the position changes. */
export class Coaching {
  readonly #context: Context;
  readonly #oracle: Oracle;
  /** The signal of the position whose goal has been given. */
  #goalGiven?: AbortSignal;

  constructor(
    context: Context,
    readonly solve: Solve,
  ) {
    this.#context = context;
    this.#oracle = new Oracle(solve);
  }

  /** Shows a hint. Gives nothing if the solver is not sure. */
  async hint(inSteps: boolean, signal: AbortSignal): Promise<Hint | undefined> {
    const { keeper, advisor, voice, settings } = this.#context;
    const { position } = keeper.game;
    const advice = await this.#advise(signal);
    if (advice.verdict !== 'winnable') return advice.verdict === 'lost' ? { move: null, status: 'lost' } : undefined;
    const [{ move }] = advice.line;
    const reason = reasonOf(position, advice.line);
    const goalOnly = inSteps && settings.goalFirst && this.#goalGiven !== signal;
    this.#goalGiven = signal;
    advisor.pointing = goalOnly ? { card: reason.card } : { move };
    const text = worded((t) =>
      t(goalOnly ? 'goalFirst' : 'hintWithReason', { move: sayMove(t, position, move), reason: sayReason(t, reason) }),
    );
    // The words fade, since they may lie over cards. The marks stay.
    voice.notify({ text });
    return { move: goalOnly ? null : move, status: 'winnable' };
  }

  async tellVerdict(signal: AbortSignal): Promise<void> {
    this.#tell(await this.#verdict(signal));
  }

  /** The live verdict and the warning, after any change. */
  async follow(change: Change | undefined, signal: AbortSignal): Promise<void> {
    const { keeper, advisor, voice, settings } = this.#context;
    const { history, moveCount } = keeper.game;
    const verdict = await this.#verdict(signal);
    // The warning's silence is advice too.
    keeper.assist();
    const text = worded((t) => t(`${verdict}Badge`));
    if (settings.liveVerdict) advisor.verdict = (t) => badge(verdict, text(t));
    if (verdict === 'winnable' || change?.kind !== 'move') return;
    if ((await this.#oracle.verdict(history.positionAt(moveCount - 1), signal)) !== 'winnable') return;
    if (verdict === 'lost' && settings.warnOfLoss) {
      const actions = [{ label: worded((t) => t('undo')), press: () => keeper.undo() }];
      voice.notify({ text: worded((t) => t('losingMove')), actions, lasting: true });
    } else if (settings.liveVerdict) voice.say(text);
  }

  /** Undoes a lost game to its last winnable position. */
  async rewind(signal: AbortSignal): Promise<boolean> {
    const { keeper, voice } = this.#context;
    const { history, moveCount } = keeper.game;
    const verdict = await this.#verdict(signal);
    if (verdict !== 'lost') {
      this.#tell(verdict);
      return false;
    }
    keeper.assist();
    const verdictAt = (count: number): Promise<Verdict> => this.#oracle.verdict(history.positionAt(count), signal);
    const { winnable, lost } = await findTurningPoint(moveCount, verdictAt);
    if (winnable < 0) {
      voice.notify({ text: worded((t) => t(lost ? 'noTurningPoint' : 'impossible')), lasting: true });
      return false;
    }
    const before = history.positionAt(winnable);
    const { move } = history.steps[winnable];
    keeper.goTo(winnable);
    const text = worded((t) =>
      lost === winnable + 1 ? t('rewound', { n: lost, move: sayMove(t, before, move) }) : t('rewoundUnsure'),
    );
    // A listener of the undo may have moved on already.
    if (keeper.game.position === before) voice.notify({ text, lasting: true });
    return true;
  }

  /** Plays a winning line from the present position, with controls. */
  async watch(signal: AbortSignal): Promise<void> {
    const { keeper } = this.#context;
    const [{ Playback }, advice] = await Promise.all([import('./playback.js'), this.#advise(signal)]);
    signal.throwIfAborted();
    if (advice.verdict === 'unknown') this.#tell(advice.verdict);
    if (advice.verdict !== 'winnable') return;
    const { line } = advice;
    new Playback(this.#context, line.length, (index) => keeper.play(line[index].move, 'solver')).start(true);
  }

  /** The element's `solve`, which the site's signal can end too. */
  async solveFor(position: Position, signal: AbortSignal, options?: SolveOptions): Promise<Solution> {
    const either = new AbortController();
    try {
      for (const source of [signal, options?.signal]) {
        source?.throwIfAborted();
        source?.addEventListener('abort', () => either.abort(source.reason), { signal: either.signal });
      }
      return await this.solve(position, { ...options, signal: either.signal });
    } finally {
      either.abort();
    }
  }

  findDeal(order: Order, signal: AbortSignal): Promise<number> {
    return findDeal(order, () => randomDeal(Math.random()), this.solve, signal);
  }

  #verdict(signal: AbortSignal): Promise<Verdict> {
    return this.#oracle.verdict(this.#context.keeper.game.position, signal);
  }

  /** Asks for a line, and says so if there can be none. */
  async #advise(signal: AbortSignal): Promise<Advice> {
    const { keeper } = this.#context;
    const advice = await this.#oracle.advise(keeper.game.position, signal);
    signal.throwIfAborted();
    if (advice.verdict === 'winnable') keeper.assist();
    else if (advice.verdict === 'lost') this.#tell('lost');
    return advice;
  }

  #tell(verdict: Verdict): void {
    const { keeper, voice } = this.#context;
    if (verdict === 'unknown') return voice.notify({ text: (t) => t('notSure') });
    keeper.assist();
    if (verdict === 'winnable') return voice.notify({ text: worded((t) => t('winnable')) });
    const key = keeper.game.moveCount ? 'lost' : 'impossible';
    voice.notify({ text: worded((t) => t(key)), actions: lossActions(this.#context), lasting: true });
  }
}
