import type { LitElement } from 'lit';
import type { Verdict } from '../coach/oracle.js';
import { Emitter } from '../core/emitter.js';
import type { Engine } from '../core/engine.js';
import type { GameDescription } from '../games/description.js';
import type { Owner } from '../play/owner.js';
import type { May } from '../play/permissions.js';
import type { Announcer } from '../shell/announcer.js';
import type { Dialogs } from '../shell/dialogs.js';
import type { FocusKeeper } from '../shell/focus.js';
import type { Solution, SolveOptions } from '../solver/solution.js';
import type { Table } from '../table/table.js';
import { DeadEnd } from './dead-end.js';
import { type Asker, type Hint, Hints, type HintStatus } from './hints.js';
import { Playback } from './playback.js';
import { SolverClient, type SolverFailure } from './solver-client.js';
import { Verdicts } from './verdicts.js';

interface AdvisorEvents {
  /** Advice on the game was asked for. Any exercise must end, so that the game can be seen. */
  asked: [];
  hint: [Hint];
  verdict: [Verdict];
  failed: [SolverFailure];
  loadFailed: [unknown];
}

interface Ports {
  readonly owner: Owner;
  readonly may: May;
  readonly announcer: Announcer;
  readonly dialogs: Pick<Dialogs, 'open'>;
  readonly focus: Pick<FocusKeeper, 'moveTo'>;
  readonly table: Pick<Table, 'point'>;
}

/** All advice on the game in hand: hints, verdicts, dead ends and playback. The rest of this folder is private to it. */
export class Advisor extends Emitter<AdvisorEvents> {
  readonly playback: Pick<Playback, 'loadViewer' | 'isAtStart' | 'start' | 'pause' | 'close'>;
  /** Puts any other question to the coach. */
  readonly ask: SolverClient['ask'];
  readonly #engine: Engine;
  readonly #ports: Ports;
  readonly #solver: SolverClient;
  readonly #hints: Hints;
  readonly #verdicts: Verdicts;
  readonly #deadEnd: DeadEnd;

  constructor(host: LitElement, game: GameDescription, ports: Ports) {
    super();
    const solver = new SolverClient(host, game.solver, { ...ports, failed: (failure) => this.emit('failed', failure) });
    const playback = new Playback(host, game.engine, {
      ...ports,
      loadFailed: (error) => this.emit('loadFailed', error),
    });
    const hints = new Hints(game, { ...ports, solver, given: (hint) => this.emit('hint', hint) });
    const given = (verdict: Verdict): void => this.emit('verdict', verdict);
    this.#verdicts = new Verdicts(host, game, { ...ports, solver, hints, playback, given });
    this.#deadEnd = new DeadEnd({ ...ports, solver, verdicts: this.#verdicts });
    this.#engine = game.engine;
    this.#ports = ports;
    this.#solver = solver;
    this.#hints = hints;
    this.playback = playback;
    this.ask = (...question) => solver.ask(...question);
  }

  /** The verdict on the present position, if the player has asked to see one at all times. */
  get liveVerdict(): Verdict | undefined {
    return this.#verdicts.live;
  }

  get isKnownImpossible(): boolean {
    const { owner, may } = this.#ports;
    return may().advice && Boolean(this.#engine.impossibleDeals?.includes(owner.game.deal ?? 0));
  }

  async hint(asker: Asker): Promise<Hint> {
    const refusal = this.#admit();
    if (refusal) return { move: null, status: refusal };
    if (this.#ports.owner.game.won) return { move: null, status: 'winnable' };
    if (asker === 'player') this.playback.pause();
    const { signal } = this.#solver;
    const hint = await this.#hints.give(asker);
    if (hint.status === 'lost' && !signal.aborted) await this.#verdicts.tellLoss();
    return hint;
  }

  /** Tells the player whether the game can still be won. */
  async check(): Promise<HintStatus> {
    return this.#admit() ?? this.#verdicts.check();
  }

  /** Plays a win from the present position, with controls. False if there is none. */
  async watch(): Promise<boolean> {
    return !this.#admit() && this.#verdicts.watch();
  }

  /** Undoes a lost game to its last winnable position. False if it undid nothing. */
  async rewind(): Promise<boolean> {
    return !this.#admit() && this.#verdicts.rewind();
  }

  async solve(options?: SolveOptions): Promise<Solution> {
    return this.#ports.may().advice ? this.#solver.solve(options) : { status: 'unknown' };
  }

  /** Ends all advice that is showing or on its way. */
  withdraw(): void {
    this.#solver.cancel();
    this.playback.close();
    this.#ports.announcer.dismiss();
  }

  /** Starts again from the present permissions. */
  reset(): void {
    this.withdraw();
    this.#deadEnd.refresh();
    this.#verdicts.judge();
  }

  /** Lets a question in, or gives the status that refuses it. */
  #admit(): 'disabled' | 'cancelled' | undefined {
    const { owner, may } = this.#ports;
    if (!may().advice) return 'disabled';
    if (owner.waiting) return 'cancelled';
    this.emit('asked');
    return undefined;
  }
}
