import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Coach } from '../coach/coach.js';
import type { SearchControls } from '../coach/oracle.js';
import type { Solver } from '../games/description.js';

import { wording, type Wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import { action, type Announcer } from '../shell/announcer.js';
import { type Solution, type SolveOptions, SolverUnavailable } from '../solver/solution.js';

/** Why a question got no answer. `solver-error` is a fault in our own code. */
export interface SolverFailure {
  readonly code: 'solver-unavailable' | 'solver-error';
  readonly text: Wording;
  readonly error: unknown;
}

export type Question<Answer> = (coach: Coach, signal: AbortSignal) => Promise<Answer>;

interface Ports {
  readonly owner: Owner;
  readonly announcer: Announcer;
  readonly failed: (failure: SolverFailure) => void;
}

/** A search's progress is shown in steps of so many positions, since each step draws the game again. */
const PROGRESS_STEP = 500_000;

/** Puts questions to the coach, which it downloads on first need. A late answer never lands on a newer position. */
export class SolverClient implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #solver?: Solver;
  readonly #ports: Ports;
  #coach?: Coach;
  #questions?: AbortController;

  constructor(host: ReactiveControllerHost, solver: Solver | undefined, ports: Ports) {
    this.#host = host;
    this.#solver = solver;
    this.#ports = ports;
    host.addController(this);
  }

  /** Aborts when the position changes, or the questions about it are cancelled. */
  get signal(): AbortSignal {
    if (!this.#questions || this.#questions.signal.aborted) this.#questions = follower([this.#ports.owner.signal]);
    return this.#questions.signal;
  }

  hostDisconnected(): void {
    this.cancel();
  }

  cancel(): void {
    this.#questions?.abort();
  }

  /** Gives nothing if the signal aborts, or if the solver fails. `explain` is then given the reason for the player. */
  async ask<Answer>(
    question: Question<Answer>,
    signal = this.signal,
    explain?: (why: Wording) => unknown,
  ): Promise<Answer | undefined> {
    try {
      const coach = this.#coach ?? (await this.#load(signal));
      signal.throwIfAborted();
      const answer = await question(coach, signal);
      return signal.aborted ? undefined : answer;
    } catch (error) {
      const why = signal.aborted ? undefined : this.#report(error);
      if (why) explain?.(why);
      return undefined;
    }
  }

  /** Asks a question that the player waits for, and can cancel. A failure gets a notice, unless `isQuiet`. */
  consult<Answer>(
    question: (coach: Coach, controls: Required<SearchControls>) => Promise<Answer>,
    isQuiet = false,
  ): Promise<Answer | undefined> {
    const { announcer } = this.#ports;
    const sayProgress = this.#solver?.sayProgress;
    let searched = 0;
    const onProgress = (nodes: number): void => {
      if (!sayProgress || nodes - searched < PROGRESS_STEP) return;
      searched = nodes - (nodes % PROGRESS_STEP);
      this.#host.requestUpdate();
    };
    const text: Wording = (t) => (searched && sayProgress ? sayProgress(searched)(t) : t('thinking'));
    const explain = (why: Wording): unknown => isQuiet || announcer.notify({ text: why });
    const cancel = action('cancel', () => {
      this.cancel();
      announcer.say(wording('cancelled'));
    });
    const answer = this.ask((coach, signal) => question(coach, { signal, onProgress }), this.signal, explain);
    return announcer.meanwhile(answer, { text, actions: [cancel] });
  }

  /** The element's `solve`. It rejects if the position changes, or if the site's own signal aborts. */
  async solve(options?: SolveOptions): Promise<Solution> {
    const { position } = this.#ports.owner.game;
    const either = follower([this.signal, options?.signal]);
    const { signal } = either;
    try {
      return await (await this.#load(signal)).solve(position, { ...options, signal });
    } catch (error) {
      if (signal.aborted || error instanceof RangeError) throw error;
      this.#report(error);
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

  #report(error: unknown): Wording {
    const isDownloaded = Boolean(this.#solver?.coach.module);
    const code = isDownloaded && !(error instanceof SolverUnavailable) ? 'solver-error' : 'solver-unavailable';
    const text = wording(isDownloaded ? code : 'load-failed');
    this.#ports.failed({ code, text, error });
    return text;
  }
}

/** A controller that also aborts when any of some signals does. `AbortSignal.any` is too new for our browsers. */
function follower(sources: readonly (AbortSignal | undefined)[]): AbortController {
  const controller = new AbortController();
  for (const source of sources) {
    if (source?.aborted) controller.abort(source.reason);
    source?.addEventListener('abort', () => controller.abort(source.reason), { signal: controller.signal });
  }
  return controller;
}
