import type { LitElement, ReactiveController } from 'lit';
import { type T, wording } from '../locale/translate.js';
import type { Change } from '../play/changes.js';
import type { Solution, SolveOptions } from '../solver/solution.js';
import type { Pointing } from '../table/scene.js';
import type { Coaching, CoachingPorts } from './coaching.js';
import type { Hint, HintStatus } from './events.js';
import type { Mentor, Solitaire } from './solitaire.js';

/** An unchecked hint steers clear of this many of the latest positions. */
const POSITIONS_REMEMBERED = 200;

const CANCELLED: Hint = { move: null, status: 'cancelled' };

export interface AdvisorPorts extends Omit<CoachingPorts, 'mentor' | 'speech' | 'point' | 'showVerdict'> {
  readonly solitaire: Pick<Solitaire, 'speech' | 'guess' | 'loadMentor'>;
  /** Called the first time that the solver cannot run. */
  failed(error: unknown): void;
}

type Host = LitElement & { readonly noHints: boolean };

/**
 * The door to the solver and the coach, which are downloaded on first need. Every question is tied to the position it
 * was asked in, so that a late answer never lands on a newer one.
 */
export class Advisor implements ReactiveController {
  /** What the last hint marks on the table. */
  pointing?: Pointing;
  /** The live verdict's badge. */
  verdict?: (t: T) => unknown;
  readonly #host: Host;
  readonly #ports: AdvisorPorts;
  #coaching?: Coaching;
  #position = new AbortController();
  #hint?: Promise<Hint>;
  #hasFailed = false;

  constructor(host: Host, ports: AdvisorPorts) {
    this.#host = host;
    this.#ports = ports;
    host.addController(this);
  }

  hostConnected(): void {
    this.follow();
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
    this.#hint = undefined;
    this.pointing = undefined;
    this.verdict = undefined;
  }

  /** Gives the live verdict and the warning, to a player who has turned them on. */
  follow(change?: Change): void {
    const { settings, game, waiting } = this.#ports.owner;
    const isWanted = settings.liveVerdict || (settings.warnOfLoss && change?.kind === 'move');
    const { signal } = this;
    this.verdict = undefined;
    if (isWanted && !this.#host.noHints && !game.won && !waiting)
      void this.#ask((coaching) => coaching.follow(change, signal), signal);
  }

  /** Work for the solver that the caller can end. Gives nothing if it was ended, or if the solver cannot run. */
  mentor<Answer>(work: (mentor: Mentor) => Promise<Answer>, signal: AbortSignal): Promise<Answer | undefined> {
    return this.#ask(({ mentor }) => work(mentor), signal);
  }

  /** `inSteps` lets the player's setting give the goal first, and the move on a second press. */
  hint(inSteps: boolean): Promise<Hint> {
    if (this.#host.noHints) return Promise.resolve({ move: null, status: 'disabled' });
    if (this.#ports.owner.game.won) return Promise.resolve({ move: null, status: 'winnable' });
    if (this.#ports.owner.waiting) return Promise.resolve(CANCELLED);
    this.#hint ??= this.#giveHint(inSteps);
    return this.#hint;
  }

  async check(): Promise<HintStatus> {
    const { signal } = this;
    if (this.#host.noHints) return 'disabled';
    const verdict = await this.#consult((coaching) => coaching.check(signal));
    return verdict ?? (signal.aborted ? 'cancelled' : 'unknown');
  }

  async watch(): Promise<boolean> {
    return (await this.#consult((coaching, signal) => coaching.watch(signal))) ?? false;
  }

  async rewind(): Promise<boolean> {
    return (await this.#consult((coaching, signal) => coaching.rewind(signal))) ?? false;
  }

  async solve(options?: SolveOptions): Promise<Solution> {
    const { position } = this.#ports.owner.game;
    const { signal } = this;
    try {
      if (!this.#host.noHints) return await (await this.#load()).solve(position, signal, options);
    } catch (error) {
      if (signal.aborted || options?.signal?.aborted || error instanceof RangeError) throw error;
      this.#fail(error);
    }
    return { status: 'unknown' };
  }

  async #load(): Promise<Coaching> {
    if (this.#coaching) return this.#coaching;
    const { solitaire } = this.#ports;
    const [{ Coaching }, mentor] = await Promise.all([
      import('./coaching.js'),
      solitaire.loadMentor(() => this.#host.requestUpdate()),
    ]);
    this.#coaching ??= new Coaching({
      ...this.#ports,
      mentor,
      speech: solitaire.speech,
      point: (pointing) => (this.pointing = pointing),
      showVerdict: (verdict) => (this.verdict = verdict),
    });
    return this.#coaching;
  }

  async #ask<Answer>(
    question: (coaching: Coaching) => Promise<Answer>,
    signal: AbortSignal,
  ): Promise<Answer | undefined> {
    try {
      // A download cannot be aborted, but it need not be waited for.
      const coaching =
        this.#coaching ??
        (await new Promise<Coaching>((resolve, reject) => {
          signal.addEventListener('abort', reject);
          this.#load().then(resolve, reject);
        }));
      signal.throwIfAborted();
      return await question(coaching);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
      return undefined;
    } finally {
      this.#host.requestUpdate();
    }
  }

  /** A question that the player is waiting on, and that `no-hints` forbids. */
  async #consult<Answer>(
    question: (coaching: Coaching, signal: AbortSignal) => Promise<Answer>,
    tellsFailure = true,
  ): Promise<Answer | undefined> {
    const { announcer, owner } = this.#ports;
    if (this.#host.noHints || owner.waiting) return undefined;
    const { signal } = this;
    const text = (t: T): string => this.#coaching?.mentor.progress?.(t) || t('thinking');
    const thinking = { text, actions: [{ label: wording('cancel'), press: () => this.reset() }] };
    const work = this.#ask(async (coaching) => ({ answer: await question(coaching, signal) }), signal);
    const reply = await announcer.meanwhile(work, thinking);
    if (!reply && !signal.aborted && tellsFailure) announcer.notify({ text: wording('solver-unavailable') });
    return reply?.answer;
  }

  async #giveHint(inSteps: boolean): Promise<Hint> {
    const { owner } = this.#ports;
    const { signal } = this;
    const checked = await this.#consult((coaching) => coaching.hint(inSteps, signal), false);
    if (signal.aborted) return CANCELLED;
    this.#hint = undefined;
    const hint = checked ?? this.#guess();
    owner.countHint();
    this.#ports.emit('hint', hint);
    return structuredClone(hint);
  }

  /** The game's best guess, for when the solver has no answer. */
  #guess(): Hint {
    const { owner, solitaire, announcer } = this.#ports;
    const { history, position } = owner.game;
    const earlier = history.steps.slice(0, history.cursor).slice(-POSITIONS_REMEMBERED);
    const move = solitaire.guess(position, [history.start, ...earlier.map((step) => step.position)]);
    this.pointing = { move };
    announcer.notify({
      text: (t) => (move ? t('uncheckedHint', { move: solitaire.speech.sayMove(t, position, move) }) : t('notSure')),
      lasting: Boolean(move),
    });
    return { move: move ?? null, status: 'unknown' };
  }

  #fail(error: unknown): void {
    if (!this.#hasFailed) this.#ports.failed(error);
    this.#hasFailed = true;
  }
}
