import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { usefulMove } from '../games/freecell/engine/choice.js';
import type { T } from '../locale/core.js';
import type { Solution, SolveOptions } from '../games/freecell/solver/index.js';
import { sayMove } from '../view/speech.js';
import type { Pointing } from '../view/table.js';
import type { Coaching } from './coaching.js';
import type { Context } from './context.js';
import type { Hint } from './events.js';
import type { Change } from './keeper.js';

/** A quicker answer needs no word that it is on its way. */
const THINKING_AFTER_MS = 300;
/** An unchecked hint steers clear of this many of the latest positions. */
const POSITIONS_REMEMBERED = 200;

const CANCELLED: Hint = { move: null, status: 'cancelled' };

/**
 * The door to the solver and the coach, which are downloaded on first need. Every question is tied to the position it
 * was asked in, so that a late answer never lands on a newer one.
 */
export class Advisor implements ReactiveController {
  /** What the last hint marks on the table. */
  pointing?: Pointing;
  /** The live verdict's badge. */
  verdict?: (t: T) => unknown;
  readonly #context: Context;
  #coaching?: Coaching;
  #position = new AbortController();
  #hint?: Promise<Hint>;
  #failed = false;

  constructor(host: ReactiveControllerHost, context: Context) {
    this.#context = context;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.reset();
  }

  /** Aborts when the position changes. */
  get signal(): AbortSignal {
    return this.#position.signal;
  }

  /** Ends every question, and takes its answer off the table. */
  reset(): void {
    this.#position.abort();
    this.#position = new AbortController();
    this.#hint = this.pointing = this.verdict = undefined;
  }

  /** Gives the live verdict and the warning, to a player who has turned them on. */
  follow(change?: Change): void {
    const { settings, noHints, keeper } = this.#context;
    this.verdict = undefined;
    if (noHints || keeper.game.won || !(settings.liveVerdict || (settings.warnOfLoss && change?.kind === 'move')))
      return;
    void this.ask(
      (coaching, signal) => coaching.follow(change, signal),
      () => undefined,
    );
  }

  async #load(): Promise<Coaching> {
    const [{ Coaching }, { solve }] = await Promise.all([import('./coaching.js'), import('../games/freecell/solver/index.js')]);
    return (this.#coaching ??= new Coaching(this.#context, solve));
  }

  /** Puts a question to the coach. Gives nothing if the position changed first, and `fallback` if the solver cannot run. */
  async ask<Answer>(
    question: (coaching: Coaching, signal: AbortSignal) => Promise<Answer>,
    fallback: () => Answer,
  ): Promise<Answer | undefined> {
    const { signal } = this;
    try {
      const coaching = this.#coaching ?? (await this.#load());
      signal.throwIfAborted();
      return await question(coaching, signal);
    } catch {
      if (signal.aborted) return undefined;
      this.#reportFailure();
      return signal.aborted ? undefined : fallback();
    } finally {
      this.#context.refresh();
    }
  }

  /** As `ask`, for a question that the player is waiting on and that `no-hints` forbids. */
  async consult<Answer>(
    question: (coaching: Coaching, signal: AbortSignal) => Promise<Answer>,
    fallback?: () => Answer,
  ): Promise<Answer | undefined> {
    const { voice, noHints, keeper } = this.#context;
    if (noHints || keeper.waiting) return undefined;
    const shown = voice.notice;
    const thinking = { text: (t: T) => t('thinking'), lasting: true };
    const timer = setTimeout(() => voice.notice === shown && voice.notify(thinking), THINKING_AFTER_MS);
    const answer = await this.ask<Answer | void>(
      question,
      fallback ?? (() => voice.notify({ text: (t) => t('solver-unavailable') })),
    );
    clearTimeout(timer);
    if (voice.notice === thinking) voice.dismiss();
    return answer ?? undefined;
  }

  /** `inSteps` lets the player's setting give the goal first, and the move on a second press. */
  hint(inSteps: boolean): Promise<Hint> {
    const { noHints, keeper, emit } = this.#context;
    const { game } = keeper;
    if (noHints || game.won) return Promise.resolve({ move: null, status: noHints ? 'disabled' : 'winnable' });
    const tell = (hint: Hint): Hint => {
      this.#hint = undefined;
      game.tally.hintsUsed++;
      keeper.save();
      emit('hint', { deal: game.deal, ...hint });
      return structuredClone(hint);
    };
    return (this.#hint ??= this.consult(
      async (coaching, signal) => {
        const hint = await coaching.hint(inSteps, signal);
        signal.throwIfAborted();
        return tell(hint ?? this.#guess());
      },
      () => tell(this.#guess()),
    ).then((hint) => hint ?? CANCELLED));
  }

  async solve(options?: SolveOptions): Promise<Solution> {
    const { noHints, keeper } = this.#context;
    const { position } = keeper.game;
    const { signal } = this;
    try {
      if (!noHints) return await (await this.#load()).solveFor(position, signal, options);
    } catch (error) {
      if (signal.aborted || options?.signal?.aborted || error instanceof RangeError) throw error;
      this.#reportFailure();
    }
    return { status: 'unknown' };
  }

  /** The engine's best guess, for when the solver has no answer. */
  #guess(): Hint {
    const { keeper, voice } = this.#context;
    const { history, position } = keeper.game;
    const earlier = history.steps.slice(0, history.cursor).slice(-POSITIONS_REMEMBERED);
    const move = usefulMove(position, [history.start, ...earlier.map((step) => step.position)]);
    this.pointing = { move };
    voice.notify({ text: (t) => (move ? t('uncheckedHint', { move: sayMove(t, position, move) }) : t('notSure')) });
    return { move: move ?? null, status: 'unknown' };
  }

  #reportFailure(): void {
    if (this.#failed) return;
    this.#failed = true;
    this.#context.report('solver-unavailable', { text: (t) => t('solver-unavailable') });
  }
}
