import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Emitter } from '../core/emitter.js';
import type { Step } from '../core/engine.js';
import { History, type HistoryView } from '../core/history.js';
import type { Move, Position } from '../core/position.js';
import type { GameDescription } from '../games/description.js';
import { wording } from '../locale/translate.js';
import type { Owner } from '../play/owner.js';
import type { Announcer, Controls, Notice } from '../shell/announcer.js';

/**
 * A puzzle, a retried moment or a lesson, shown in place of the game. Leaving out `tryAgain`, `hint` or `next` disables
 * that button.
 */
export interface Exercise {
  /** Called with a legal move that the player wants to make. */
  play(move: Move): void;
  readonly tryAgain?: () => unknown;
  readonly hint?: () => unknown;
  /** After a wrong answer it takes the place of `hint`. */
  readonly showMe?: () => unknown;
  readonly next?: () => unknown;
  /** The number of the puzzle, if the exercise is one. */
  readonly puzzle?: number;
}

type Game = Pick<GameDescription, 'engine' | 'words'>;

/** `position` comes with a step for a move of the exercise, and without one for any other change of the table. */
interface StageEvents {
  begin: [];
  position: [Step?];
}

/** Lends the table to an exercise. The game in hand is never touched, and any change to it takes the table back. */
export class Stage extends Emitter<StageEvents> implements ReactiveController {
  exercise?: Exercise;
  readonly #game: Game;
  readonly #owner: Owner;
  readonly #announcer: Announcer;
  #history?: History;
  #work = new AbortController();

  constructor(host: ReactiveControllerHost, game: Game, owner: Owner, announcer: Announcer) {
    super();
    this.#game = game;
    this.#owner = owner;
    this.#announcer = announcer;
    host.addController(this);
  }

  /** The exercise's moves. Undefined until it has set a position up. */
  get history(): HistoryView | undefined {
    return this.#history;
  }

  /** Aborts when another position is set up, or the exercise ends. */
  get signal(): AbortSignal {
    return this.#work.signal;
  }

  hostDisconnected(): void {
    if (!this.#history) this.end();
  }

  /** Clears the table for an exercise that is on its way. The signal aborts if that is no longer wanted. */
  prepare(puzzle?: number): AbortSignal {
    this.begin({ play: () => undefined, puzzle });
    this.setUp(undefined);
    this.#announcer.dismiss();
    this.#announcer.showControls({ text: wording('thinking') });
    return this.signal;
  }

  begin(exercise: Exercise): void {
    if (!this.exercise) this.emit('begin');
    this.exercise = exercise;
    this.#owner.signal.addEventListener('abort', this.end);
  }

  setUp(position: Position | undefined): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.#history = position && new History(this.#game.engine, position);
    this.emit('position');
  }

  /** Plays a move of the exercise, and speaks it. */
  play(move: Move): Step {
    const history = this.#history as History;
    const before = history.position;
    const step = history.play(move);
    this.emit('position', step);
    this.#announcer.say((t) => this.#game.words.sayStep(t, before, step));
    return step;
  }

  /** Shows a text until the next one, and speaks it. */
  tell({ text, spoken = text, title, keys }: Pick<Notice, 'text' | 'spoken'> & Pick<Controls, 'title' | 'keys'>): void {
    this.#announcer.dismiss();
    this.#announcer.showControls({ text, title, keys });
    this.#announcer.say(spoken);
  }

  readonly end = (): void => {
    if (!this.exercise) return;
    this.exercise = undefined;
    this.setUp(undefined);
    this.#announcer.dismiss();
    this.#announcer.showControls(undefined);
    this.#announcer.say(wording('gameIsBack'));
  };
}
