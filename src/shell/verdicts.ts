import { html, type ReactiveController, type ReactiveControllerHost } from 'lit';
import type { Coach } from '../coach/coach.js';
import type { Asking, Verdict } from '../coach/oracle.js';
import type { TurningPoint } from '../coach/turning-point.js';
import { wording, type T, type Wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import { action, type Action, type Announcer } from './announcer.js';
import type { Words } from './description.js';
import type { Comments, Playback } from './playback.js';
import type { Questions } from './questions.js';
import { sayReason, sayTip } from './tips.js';

interface Ports {
  readonly owner: Pick<Owner, 'game' | 'waiting' | 'settings' | 'assist' | 'goTo' | 'undo' | 'subscribe'>;
  readonly questions: Pick<Questions, 'hasCoach' | 'signal' | 'ask' | 'consult'>;
  readonly announcer: Pick<Announcer, 'notify' | 'say'>;
  readonly playback: Pick<Playback, 'start'>;
  /** What a player can do about a lost game. */
  readonly waysOut: (isLostFromStart: boolean) => Action[];
  /** Called when the player learns that the game is lost. */
  readonly lost: () => void;
  /** Hears of each verdict that the player has asked for, now or by a setting. */
  readonly given: (verdict: Verdict) => void;
}

const BADGES = { winnable: 'winnableBadge', lost: 'lostBadge', unknown: 'unknownBadge' } as const;

/** Tells the player whether the game can still be won, and shows the way to a win or back from a loss. */
export class Verdicts implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #words: Words;
  readonly #ports: Ports;
  #live?: Verdict;

  constructor(host: ReactiveControllerHost, words: Words, ports: Ports) {
    this.#host = host;
    this.#words = words;
    this.#ports = ports;
    host.addController(this);
    ports.owner.subscribe(({ kind }) => this.refresh(kind === 'move'));
  }

  hostConnected(): void {
    this.refresh();
  }

  /** The live verdict, for the status line. */
  badge(t: T): unknown {
    return this.#live && html`<span class="verdict ${this.#live}" .textContent=${t(BADGES[this.#live])}></span>`;
  }

  /** Gives the live verdict and the warning, to a player who has turned them on. */
  refresh(hasMoved = false): void {
    const { owner, questions } = this.#ports;
    const { liveVerdict, warnOfLoss } = owner.settings;
    const { signal } = questions;
    this.#live = undefined;
    if (!questions.hasCoach || owner.game.won || owner.waiting || !(liveVerdict || (warnOfLoss && hasMoved))) return;
    void questions.ask((coach) => this.#judge(coach, hasMoved, signal), signal);
  }

  async check(): Promise<Verdict | 'cancelled' | 'disabled'> {
    const { owner, questions, given } = this.#ports;
    const { signal } = questions;
    if (!questions.hasCoach) return 'disabled';
    const answer = await questions.consult(async (coach, asking) => {
      const verdict = await coach.verdict(owner.game.position, asking);
      await this.tell(verdict, coach, asking);
      if (!signal.aborted) given(verdict);
      return verdict;
    });
    return answer ?? (signal.aborted ? 'cancelled' : 'unknown');
  }

  /** Plays a winning line from the present position, with controls. */
  async watch(): Promise<boolean> {
    const { owner, questions, playback } = this.#ports;
    const started = await questions.consult(async (coach, asking) => {
      const start = owner.game.position;
      const outlook = await coach.line(start, asking);
      asking.signal.throwIfAborted();
      if (outlook.verdict !== 'winnable') return this.tell(outlook.verdict, coach, asking);
      const { line } = outlook;
      const comments: Comments = (index) => {
        const before = line[index - 1]?.position ?? start;
        const { move, reason } = coach.tip(before, line.slice(index));
        return {
          text: sayTip(this.#words, before, { move, reason }).text,
          reason: reason && ((t) => t('hintWithReason', { move: '', reason: sayReason(t, reason) })),
        };
      };
      owner.assist();
      if (line.length)
        playback.start(
          line.map(({ move }) => move),
          true,
          comments,
        );
      return line.length > 0;
    });
    return Boolean(started);
  }

  /** Undoes a lost game to its last winnable position, and says which move lost it. */
  async rewind(): Promise<boolean> {
    const { owner, questions } = this.#ports;
    const undone = await questions.consult(async (coach, asking) => {
      const verdict = await coach.verdict(owner.game.position, asking);
      if (verdict !== 'lost') return this.tell(verdict, coach, asking);
      owner.assist();
      this.#ports.lost();
      const turn = await coach.turningPoint(
        { start: owner.game.origin.start, steps: owner.game.history.played },
        asking,
      );
      asking.signal.throwIfAborted();
      return this.#goBack(turn);
    });
    return Boolean(undone);
  }

  async tell(verdict: Verdict, coach: Coach, asking: Required<Asking>): Promise<void> {
    const { owner, announcer, waysOut } = this.#ports;
    if (verdict === 'unknown') return announcer.notify({ text: wording('notSure') });
    owner.assist();
    if (verdict === 'winnable') return announcer.notify({ text: wording('winnable') });
    this.#ports.lost();
    // There is a way back only if the start can be won.
    const isHopeless = !owner.game.moveCount || (await coach.verdict(owner.game.origin.start, asking)) === 'lost';
    asking.signal.throwIfAborted();
    announcer.notify({
      text: wording(isHopeless ? 'impossible' : 'lost'),
      actions: waysOut(isHopeless),
      lasting: true,
    });
  }

  async #judge(coach: Coach, hasMoved: boolean, signal: AbortSignal): Promise<void> {
    const { owner, announcer, given } = this.#ports;
    const { history, moveCount, position } = owner.game;
    const { liveVerdict, warnOfLoss } = owner.settings;
    const verdict = await coach.verdict(position, { signal });
    const hasTurned =
      hasMoved &&
      verdict !== 'winnable' &&
      (await coach.verdict(history.positionAt(moveCount - 1), { signal })) === 'winnable';
    signal.throwIfAborted();
    // Even with no warning, the player has learnt that the move did not lose.
    owner.assist();
    if (liveVerdict) this.#live = verdict;
    this.#host.requestUpdate();
    const warns = hasTurned && verdict === 'lost' && warnOfLoss;
    if (warns)
      announcer.notify({ text: wording('losingMove'), actions: [action('undo', () => owner.undo())], lasting: true });
    else if (hasTurned && liveVerdict) announcer.say(wording(BADGES[verdict]));
    if (hasTurned && verdict === 'lost') this.#ports.lost();
    if (warns || liveVerdict) given(verdict);
  }

  #goBack({ winnable, lost, isBadLuck }: TurningPoint): boolean {
    const { owner, announcer, waysOut } = this.#ports;
    if (winnable < 0) {
      announcer.notify({
        text: wording(lost ? 'noTurningPoint' : 'impossible'),
        actions: waysOut(true),
        lasting: true,
      });
      return false;
    }
    const { history } = owner.game;
    const [before, { move }] = [history.positionAt(winnable), history.steps[winnable]];
    owner.goTo(winnable);
    const text: Wording = (t) =>
      lost === winnable + 1
        ? t(isBadLuck ? 'rewoundBadLuck' : 'rewound', { n: lost, move: this.#words.sayMove(t, before, move) })
        : t('rewoundUnsure');
    // A listener of the undo may have moved on already.
    if (owner.game.position === before) announcer.notify({ text, lasting: true });
    return true;
  }
}
