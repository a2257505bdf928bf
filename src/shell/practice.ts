import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Engine, Step } from '../core/engine.js';
import { History, type HistoryView } from '../core/history.js';
import type { Move, Position } from '../core/position.js';
import { wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Announcer, Notice } from './announcer.js';

/** What has the table in place of the game: a puzzle, a moment tried again, or a lesson. A tool that it lacks is disabled. */
export interface Exercise {
  /** Hears of a legal move that the player wants. */
  play(move: Move): void;
  readonly tryAgain?: () => unknown;
  readonly hint?: () => unknown;
  readonly next?: () => unknown;
}

interface Ports {
  readonly owner: Pick<Owner, 'subscribe'>;
  readonly announcer: Pick<Announcer, 'say' | 'dismiss' | 'showControls'>;
  /** Called as an exercise begins. */
  readonly began: () => void;
}

/** Lends the table to an exercise. The game in hand is never touched, and any change to it takes the table back. */
export class Practice implements ReactiveController {
  exercise?: Exercise;
  readonly #engine: Engine;
  readonly #ports: Ports;
  readonly #subscribers: ((step?: Step) => void)[] = [];
  #history?: History;
  #work = new AbortController();

  constructor(host: ReactiveControllerHost, engine: Engine, ports: Ports) {
    this.#engine = engine;
    this.#ports = ports;
    host.addController(this);
    ports.owner.subscribe(this.end);
  }

  /** The exercise's moves. Nothing until it has set a position up. */
  get history(): HistoryView | undefined {
    return this.#history;
  }

  /** Aborts when another position is set up, or the exercise ends. */
  get signal(): AbortSignal {
    return this.#work.signal;
  }

  /** A subscriber hears of each step, and without one, of each other position on the table. */
  subscribe(subscriber: (step?: Step) => void): void {
    this.#subscribers.push(subscriber);
  }

  hostDisconnected(): void {
    if (!this.#history) this.end();
  }

  /** Clears the table for an exercise that is on its way. Gives the signal that says if it is no longer wanted. */
  prepare(): AbortSignal {
    this.begin({ play: () => undefined });
    this.setUp(undefined);
    this.#ports.announcer.dismiss();
    this.#ports.announcer.showControls({ text: wording('thinking') });
    return this.signal;
  }

  begin(exercise: Exercise): void {
    if (!this.exercise) this.#ports.began();
    this.exercise = exercise;
  }

  setUp(position: Position | undefined): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#history = position && new History(this.#engine, position);
    for (const subscriber of this.#subscribers) subscriber();
  }

  play(move: Move): Step {
    const step = (this.#history as History).play(move);
    for (const subscriber of this.#subscribers) subscriber(step);
    return step;
  }

  /** Shows a text until the next one, and speaks it. */
  tell({ text, spoken = text, detail }: Pick<Notice, 'text' | 'spoken' | 'detail'>): void {
    const { announcer } = this.#ports;
    announcer.dismiss();
    announcer.showControls({ text, detail });
    announcer.say(spoken);
  }

  readonly end = (): void => {
    if (!this.exercise) return;
    this.exercise = undefined;
    this.setUp(undefined);
    this.#ports.announcer.dismiss();
    this.#ports.announcer.showControls(undefined);
    this.#ports.announcer.say(wording('gameIsBack'));
  };
}
