import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Coach } from '../coach/coach.js';
import type { SearchControls, Verdict } from '../coach/oracle.js';
import type { TurningPoint } from '../coach/turning-point.js';
import type { GameDescription } from '../games/description.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { May } from '../play/permissions.js';
import { action, type Announcer } from '../shell/announcer.js';
import type { Dialogs } from '../shell/dialogs.js';
import type { Hints } from './hints.js';
import type { Comments, Playback } from './playback.js';
import type { SolverClient } from './solver-client.js';
import { sayReason, sayTip } from './tips.js';

type Game = Pick<GameDescription, 'words' | 'solver'>;

interface Ports {
  readonly owner: Owner;
  readonly may: May;
  readonly announcer: Announcer;
  readonly dialogs: Pick<Dialogs, 'open'>;
  readonly solver: SolverClient;
  readonly hints: Hints;
  readonly playback: Playback;
  /** Called with each verdict that the player has asked for, by a press or by a setting. */
  readonly given: (verdict: Verdict) => void;
}

/** Tells the player whether the game can still be won, and shows the way to a win or back from a loss. */
export class Verdicts implements ReactiveController {
  /** The verdict on the present position, while the setting `liveVerdict` is on. */
  live?: Verdict;
  readonly #host: ReactiveControllerHost;
  readonly #game: Game;
  readonly #ports: Ports;

  constructor(host: ReactiveControllerHost, game: Game, ports: Ports) {
    const { owner } = ports;
    this.#host = host;
    this.#game = game;
    this.#ports = ports;
    host.addController(this);
    owner.on('position', ({ kind }) => this.judge(kind === 'move'));
    owner.on('settings', () => owner.settings.liveVerdict !== Boolean(this.live) && this.judge());
  }

  hostConnected(): void {
    this.judge();
  }

  /** Gives the live verdict and the warning after a losing move, to a player who has turned them on. */
  judge(hasMoved = false): void {
    const { owner, may, solver } = this.#ports;
    const { liveVerdict, warnOfLoss } = owner.settings;
    this.live = undefined;
    if (!may().advice || owner.game.won || owner.waiting || !(liveVerdict || (warnOfLoss && hasMoved))) return;
    void solver.ask((coach, signal) => this.#judge(coach, hasMoved, signal));
  }

  async check(): Promise<Verdict | 'cancelled'> {
    const { owner, solver, given } = this.#ports;
    const { signal } = solver;
    const verdict = await solver.consult(async (coach, controls) => {
      const found = await coach.verdict(owner.game.position, controls);
      await this.#tell(found, coach, controls);
      return found;
    });
    if (verdict) given(verdict);
    return verdict ?? (signal.aborted ? 'cancelled' : 'unknown');
  }

  async watch(): Promise<boolean> {
    const { owner, solver, playback } = this.#ports;
    const started = await solver.consult(async (coach, controls) => {
      const start = owner.game.position;
      const outlook = await coach.line(start, controls);
      if (outlook.verdict !== 'winnable') return this.#tell(outlook.verdict, coach, controls);
      controls.signal.throwIfAborted();
      const { line } = outlook;
      const comments: Comments = (index) => {
        const before = line[index - 1]?.position ?? start;
        const { move, reason } = coach.tip(before, line.slice(index));
        return {
          text: sayTip(this.#game.words, before, { move, reason }).text,
          reason: reason && ((t) => t('hintWithReason', { move: '', reason: sayReason(t, reason) })),
        };
      };
      const moves = line.map(({ move }) => move);
      owner.assist();
      return moves.length > 0 && playback.start(moves, controls.signal, comments);
    });
    return Boolean(started);
  }

  async rewind(): Promise<boolean> {
    const { owner, solver } = this.#ports;
    const turn = await solver.consult(async (coach, controls) => {
      const { position, history } = owner.game;
      const verdict = await coach.verdict(position, controls);
      if (verdict !== 'lost') return this.#tell(verdict, coach, controls);
      owner.assist();
      owner.noteLoss();
      return coach.turningPoint({ start: history.start, steps: history.played }, controls);
    });
    return turn ? this.#goBack(turn) : false;
  }

  /** Says that the game is lost, for a caller that has found it so. */
  async tellLoss(): Promise<void> {
    await this.#ports.solver.consult((coach, controls) => this.#tell('lost', coach, controls));
  }

  async #tell(verdict: Verdict, coach: Coach, controls: Required<SearchControls>): Promise<undefined> {
    const { owner, announcer } = this.#ports;
    const { moveCount, origin } = owner.game;
    // There is a way back only if the start can be won.
    const isHopeless = verdict === 'lost' && (!moveCount || (await coach.verdict(origin.start, controls)) === 'lost');
    controls.signal.throwIfAborted();
    if (verdict !== 'unknown') owner.assist();
    if (verdict !== 'lost')
      return void announcer.notify({ text: wording(verdict === 'unknown' ? 'notSure' : verdict) });
    this.#offerWaysOut(wording(isHopeless ? 'impossible' : 'lost'), !isHopeless);
    owner.noteLoss();
    return undefined;
  }

  #offerWaysOut(text: Wording, hasWayBack: boolean): void {
    const { owner, announcer, dialogs, hints } = this.#ports;
    const actions = hasWayBack
      ? [action('rewind', () => this.rewind()), action('review', () => dialogs.open('review'))]
      : [action('newGame', () => dialogs.open('newGame'))];
    if (this.#game.solver?.peeks && !owner.isStuck) actions.push(action('fairHint', () => hints.give('fair')));
    announcer.notify({ text, actions, lasting: true });
  }

  async #judge(coach: Coach, hasMoved: boolean, signal: AbortSignal): Promise<void> {
    const { owner, announcer, given } = this.#ports;
    const { history, moveCount, position } = owner.game;
    const verdict = await coach.verdict(position, { signal });
    const hasTurned =
      hasMoved &&
      verdict !== 'winnable' &&
      (await coach.verdict(history.positionAt(moveCount - 1), { signal })) === 'winnable';
    signal.throwIfAborted();
    const { liveVerdict, warnOfLoss } = owner.settings;
    const isRepeat = Boolean(this.live);
    // Even with no warning, the player has learnt that the move did not lose.
    owner.assist();
    if (liveVerdict) this.live = verdict;
    this.#host.requestUpdate();
    const warns = hasTurned && verdict === 'lost' && warnOfLoss;
    if (warns)
      announcer.notify({ text: wording('losingMove'), actions: [action('undo', () => owner.undo())], lasting: true });
    else if (hasTurned && liveVerdict) announcer.say(wording(`${verdict}Badge`));
    if (hasTurned && verdict === 'lost') owner.noteLoss();
    if (!isRepeat && (warns || liveVerdict)) given(verdict);
  }

  #goBack({ winnable, lost, isBadLuck }: TurningPoint): boolean {
    const { owner, announcer } = this.#ports;
    if (winnable < 0) {
      this.#offerWaysOut(wording(lost ? 'noTurningPoint' : 'impossible'), false);
      return false;
    }
    const { history } = owner.game;
    const [before, { move }] = [history.positionAt(winnable), history.steps[winnable]];
    owner.goTo(winnable);
    const text: Wording = (t) =>
      lost === winnable + 1
        ? t(isBadLuck ? 'rewoundBadLuck' : 'rewound', { n: lost, move: this.#game.words.sayMove(t, before, move) })
        : t('rewoundUnsure');
    // The site's event listener may already have changed the position again.
    if (owner.game.position === before) announcer.notify({ text, lasting: true });
    return true;
  }
}
