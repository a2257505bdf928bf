import { html, type TemplateResult } from 'lit';
import { type Advice, Oracle, type Verdict } from '../coach/oracle.js';
import type { Move } from '../core/rules.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import type { Change } from '../play/changes.js';
import type { Owner } from '../play/owner.js';
import type { Solution, SolveOptions } from '../solver/solution.js';
import type { Pointing } from '../table/scene.js';
import type { Action, Announcer } from './announcer.js';
import type { Hint, VerdictDetail } from './events.js';
import type { Mentor, Speech } from './solitaire.js';

export interface CoachingPorts {
  readonly mentor: Mentor;
  readonly speech: Pick<Speech, 'sayMove'>;
  readonly owner: Pick<Owner, 'game' | 'waiting' | 'settings' | 'assist' | 'countHint' | 'goTo' | 'undo'>;
  readonly announcer: Pick<Announcer, 'notify' | 'meanwhile' | 'say'>;
  /** What a player can do about a lost game. */
  waysOut(isLostFromStart?: boolean): Action[];
  /** Plays moves from the present position, with controls, unless the signal has aborted by then. */
  playBack(moves: readonly Move[], signal: AbortSignal): Promise<void>;
  /** Fires an event, with the deal added to its detail. */
  emit(name: string, detail: object): void;
  point(pointing: Pointing): void;
  showVerdict(badge: (t: T) => unknown): void;
}

const BADGES = {
  winnable: { key: 'winnableBadge', tint: '#b5f0cf' },
  lost: { key: 'lostBadge', tint: '#ffc9c2' },
  unknown: { key: 'unknownBadge', tint: '#e8e8e2' },
} as const;

const BADGE_STYLE = 'flex:none;padding:0 .6em;border-radius:1em;color:#111';

const badge = (t: T, verdict: Verdict): TemplateResult =>
  html`<span
    class="verdict"
    .style=${`${BADGE_STYLE};background:${BADGES[verdict].tint}`}
    .textContent=${t(BADGES[verdict].key)}
  ></span>`;

/** Brings the coach's answers to the table. Each method's signal ends it when the position changes. */
export class Coaching {
  readonly mentor: Mentor;
  readonly #ports: CoachingPorts;
  readonly #oracle: Oracle;
  /** The signal of the position whose goal has been given. */
  #goalGiven?: AbortSignal;

  constructor(ports: CoachingPorts) {
    this.mentor = ports.mentor;
    this.#ports = ports;
    this.#oracle = new Oracle(ports.mentor);
  }

  /** Shows a hint. Gives nothing if the solver is not sure. */
  async hint(inSteps: boolean, signal: AbortSignal): Promise<Hint | undefined> {
    const { owner, announcer, speech } = this.#ports;
    const { position } = owner.game;
    const advice = await this.#advise(signal);
    if (advice.verdict !== 'winnable') return advice.verdict === 'lost' ? { move: null, status: 'lost' } : undefined;
    const [{ move }] = advice.line;
    const reason = this.mentor.explain(position, advice.line);
    const goalOnly = reason && inSteps && owner.settings.goalFirst && this.#goalGiven !== signal;
    const detail = this.#goalGiven ? undefined : this.mentor.preface;
    this.#goalGiven = signal;
    this.#ports.point({ card: reason?.card, move: goalOnly ? undefined : move });
    const text: Wording = (t) => {
      const said = speech.sayMove(t, position, move);
      return reason ? t(goalOnly ? 'goalFirst' : 'hintWithReason', { move: said, reason: reason.text(t) }) : said;
    };
    announcer.notify({ text, detail, lasting: true });
    return { move: goalOnly ? null : move, status: 'winnable' };
  }

  async check(signal: AbortSignal): Promise<Verdict> {
    const verdict = await this.#verdict(signal);
    await this.#tell(verdict, signal);
    this.#announce(verdict, signal);
    return verdict;
  }

  /** The live verdict and the warning, after any change. */
  async follow(change: Change | undefined, signal: AbortSignal): Promise<void> {
    const { owner, announcer } = this.#ports;
    const { history, moveCount } = owner.game;
    const { liveVerdict, warnOfLoss } = owner.settings;
    const verdict = await this.#verdict(signal);
    // The warning's silence is advice too.
    owner.assist();
    if (liveVerdict) this.#ports.showVerdict((t) => badge(t, verdict));
    const hasTurned =
      verdict !== 'winnable' &&
      change?.kind === 'move' &&
      (await this.#oracle.verdict(history.positionAt(moveCount - 1), signal)) === 'winnable';
    const warns = hasTurned && verdict === 'lost' && warnOfLoss;
    if (warns) {
      const actions = [{ label: wording('undo'), press: () => owner.undo() }];
      announcer.notify({ text: wording('losingMove'), actions, lasting: true });
    } else if (hasTurned && liveVerdict) announcer.say(wording(BADGES[verdict].key));
    if (warns || liveVerdict) this.#announce(verdict, signal);
  }

  /** Undoes a lost game to its last winnable position. */
  async rewind(signal: AbortSignal): Promise<boolean> {
    const verdict = await this.#verdict(signal);
    if (verdict !== 'lost') {
      await this.#tell(verdict, signal);
      return false;
    }
    this.#ports.owner.assist();
    const { rewind } = await import('./rewind.js');
    signal.throwIfAborted();
    return rewind(this.#ports, (position) => this.#oracle.verdict(position, signal));
  }

  /** Plays a winning line from the present position, with controls. */
  async watch(signal: AbortSignal): Promise<boolean> {
    const advice = await this.#advise(signal);
    if (advice.verdict === 'unknown') await this.#tell(advice.verdict, signal);
    if (advice.verdict !== 'winnable' || !advice.line.length) return false;
    await this.#ports.playBack(
      advice.line.map(({ move }) => move),
      signal,
    );
    return !signal.aborted;
  }

  /** The element's `solve`, which the site's signal can end too. */
  async solve(position: unknown, signal: AbortSignal, options?: SolveOptions): Promise<Solution> {
    const either = new AbortController();
    try {
      for (const source of [signal, options?.signal]) {
        source?.throwIfAborted();
        source?.addEventListener('abort', () => either.abort(source.reason), { signal: either.signal });
      }
      return await this.mentor.solve(position, { ...options, signal: either.signal });
    } finally {
      either.abort();
    }
  }

  #announce(status: Verdict, signal: AbortSignal): void {
    const verdict: Omit<VerdictDetail, 'deal'> = { moveCount: this.#ports.owner.game.moveCount, status };
    if (!signal.aborted) this.#ports.emit('verdict', verdict);
  }

  #verdict(signal: AbortSignal): Promise<Verdict> {
    return this.#oracle.verdict(this.#ports.owner.game.position, signal);
  }

  /** Asks for a line, and says so if there can be none. */
  async #advise(signal: AbortSignal): Promise<Advice> {
    const { owner } = this.#ports;
    const advice = await this.#oracle.advise(owner.game.position, signal);
    // Reading a long line and showing it are too much for one task on a slow phone.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    if (advice.verdict === 'winnable') owner.assist();
    else if (advice.verdict === 'lost') await this.#tell('lost', signal);
    return advice;
  }

  async #tell(verdict: Verdict, signal: AbortSignal): Promise<void> {
    const { owner, announcer } = this.#ports;
    if (verdict === 'unknown') return announcer.notify({ text: wording('notSure') });
    owner.assist();
    if (verdict === 'winnable') return announcer.notify({ text: wording('winnable') });
    // There is a way back only if the start can be won.
    const isHopeless =
      !owner.game.moveCount || (await this.#oracle.verdict(owner.game.origin.start, signal)) === 'lost';
    const text = wording(isHopeless ? 'impossible' : 'lost');
    announcer.notify({ text, actions: this.#ports.waysOut(isHopeless), lasting: true });
  }
}
