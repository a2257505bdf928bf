import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Coach } from '../coach/coach.js';
import type { Asking } from '../coach/oracle.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Solution, SolveOptions } from '../solver/solution.js';
import { action, type Announcer } from './announcer.js';
import type { Solver } from './description.js';
import { Practice } from './practice.js';

type Host = ReactiveControllerHost & { readonly noHints: boolean };

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'waiting' | 'subscribe'>;
  readonly announcer: Pick<Announcer, 'meanwhile' | 'notify' | 'say'>;
  readonly practice: Pick<Practice, 'end'>;
  /** Called the first time that the solver cannot run. */
  readonly failed: (error: unknown) => void;
}

/** A search's progress is told in steps of so many positions, since each telling draws the game again. */
const PROGRESS_STEP = 500_000;

/**
 * Puts questions to the coach, which is downloaded on first need. A question is tied to the position that it was asked
 * in, so that a late answer never lands on a newer one.
 */
export class Questions implements ReactiveController {
  readonly #host: Host;
  readonly #solver?: Solver;
  readonly #ports: Ports;
  #coach?: Coach;
  #position = new AbortController();
  #hasFailed = false;

  constructor(host: Host, solver: Solver | undefined, ports: Ports) {
    this.#host = host;
    this.#solver = solver;
    this.#ports = ports;
    host.addController(this);
    ports.owner.subscribe(() => this.cancel());
  }

  /** Whether the game has a solver, and the site allows its help. */
  get hasCoach(): boolean {
    return Boolean(this.#solver) && !this.#host.noHints;
  }

  /** Aborts when the position changes. */
  get signal(): AbortSignal {
    return this.#position.signal;
  }

  hostDisconnected(): void {
    this.cancel();
  }

  /** Ends every question about this position. */
  cancel(): void {
    const ended = this.#position;
    this.#position = new AbortController();
    ended.abort();
  }

  /** Gives nothing if the signal ends the work, or if the solver cannot run. */
  async ask<Answer>(work: (coach: Coach) => Promise<Answer>, signal: AbortSignal): Promise<Answer | undefined> {
    try {
      const coach = this.#coach ?? (await this.#load(signal));
      signal.throwIfAborted();
      return await work(coach);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
      return undefined;
    }
  }

  /** A question that the player waits for, and can cancel. If the solver cannot run, a notice says so unless `isQuiet`. */
  async consult<Answer>(
    work: (coach: Coach, asking: Required<Asking>) => Promise<Answer>,
    isQuiet = false,
  ): Promise<Answer | undefined> {
    const { announcer, owner, practice } = this.#ports;
    if (!this.hasCoach || owner.waiting) return undefined;
    // The answer is about the game, so that must be on the table.
    practice.end();
    const { signal } = this;
    const sayProgress = this.#solver?.sayProgress;
    let searched = 0;
    const onProgress = (nodes: number): void => {
      if (!sayProgress || nodes - searched < PROGRESS_STEP) return;
      searched = nodes - (nodes % PROGRESS_STEP);
      this.#host.requestUpdate();
    };
    const text: Wording = (t) => (searched && sayProgress ? sayProgress(searched)(t) : t('thinking'));
    const asked = this.ask(async (coach) => ({ answer: await work(coach, { signal, onProgress }) }), signal);
    const cancel = action('cancel', () => {
      this.cancel();
      announcer.say(wording('cancelled'));
    });
    const reply = await announcer.meanwhile(asked, { text, actions: [cancel] });
    if (!reply && !signal.aborted && !isQuiet) announcer.notify({ text: wording('solver-unavailable') });
    return reply?.answer;
  }

  /** The element's `solve`. It rejects if the position changes, or if the site's own signal aborts. */
  async solve(options?: SolveOptions): Promise<Solution> {
    if (!this.hasCoach) return { status: 'unknown' };
    const { position } = this.#ports.owner.game;
    const either = new AbortController();
    const { signal } = either;
    try {
      for (const source of [this.signal, options?.signal]) {
        if (source?.aborted) either.abort(source.reason);
        source?.addEventListener('abort', () => either.abort(source.reason), { signal });
      }
      return await (await this.#load(signal)).solve(position, { ...options, signal });
    } catch (error) {
      if (signal.aborted || error instanceof RangeError) throw error;
      this.#fail(error);
      return { status: 'unknown' };
    } finally {
      either.abort();
    }
  }

  /** A download cannot be aborted, but it need not be waited for. */
  async #load(signal: AbortSignal): Promise<Coach> {
    signal.throwIfAborted();
    const aborted = new Promise<never>((_, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason as Error)),
    );
    const module = await Promise.race([(this.#solver as Solver).coach.load(), aborted]);
    return (this.#coach ??= module.createCoach());
  }

  #fail(error: unknown): void {
    if (!this.#hasFailed) this.#ports.failed(error);
    this.#hasFailed = true;
  }
}
