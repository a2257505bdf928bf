import { Lazy } from '../boot/lazy.js';
import type { Moment } from '../coach/moments.js';
import { Emitter } from '../core/emitter.js';
import { formatState } from '../formats/state.js';
import type { Lesson } from '../locale/guide.js';
import type { May } from '../play/permissions.js';
import type { DialogName, Dialogs } from '../shell/dialogs.js';
import type { Context } from './context.js';

const exercises = new Lazy(() => import('./exercises.js'));

type Exercises = NonNullable<typeof exercises.module>;

interface Ports extends Omit<Context, 'solved'> {
  readonly may: May;
  readonly dialogs: Pick<Dialogs, 'open'>;
}

/**
 * The search for a losing move ends on this timeout, not when the position changes, since a player who has lost soon
 * undoes or deals again.
 */
const MISTAKE_SEARCH_MS = 10_000;

/** Starts exercises, which it downloads on first need, and keeps the player's losing moves to be practised later. */
export class Practice extends Emitter<{ solved: [number: number, firstTry: boolean]; loadFailed: [unknown] }> {
  readonly #context: Context & Ports;

  constructor(ports: Ports) {
    super();
    const { owner, stage, advisor } = ports;
    this.#context = { ...ports, solved: (number, firstTry) => this.emit('solved', number, firstTry) };
    // An exercise and advice on the game cannot share the table.
    stage.on('begin', () => advisor.withdraw());
    advisor.on('asked', stage.end);
    owner.on('deadEnd', () => this.#keepMistake());
    owner.on('lost', () => this.#keepMistake());
  }

  /** The number of the puzzle on the table, if there is one. */
  get puzzle(): number | undefined {
    return this.#context.stage.exercise?.puzzle;
  }

  end(): void {
    this.#context.stage.end();
  }

  showPuzzle(number: number): Promise<void> {
    return this.#start(({ setPuzzle }) => setPuzzle(this.#context, number), number);
  }

  startPuzzleRun(): Promise<void> {
    return this.#start(({ setNextPuzzle }) => setNextPuzzle(this.#context));
  }

  startLesson(lesson: Lesson): Promise<void> {
    return this.#start(({ startLesson }) => startLesson(this.#context, lesson));
  }

  tryMistakes(): Promise<void> {
    const { mistakes } = this.#context.owner.puzzles;
    return this.#start(({ setMistakes }) => setMistakes(this.#context, mistakes, () => this.#returnTo('learn')));
  }

  tryMoments(moments: readonly Moment[]): Promise<void> {
    return this.#start(({ tryMoments }) => tryMoments(this.#context, moments, () => this.#returnTo('review')));
  }

  async #start(begin: (module: Exercises) => unknown, puzzle?: number): Promise<void> {
    const { game, stage } = this.#context;
    const signal = stage.prepare(puzzle);
    const loaded = await Promise.all([exercises.load(), game.texts.guide?.load()]).catch((error: unknown) => {
      if (!signal.aborted) stage.end();
      this.emit('loadFailed', error);
    });
    if (loaded && !signal.aborted) await begin(loaded[0]);
  }

  #returnTo(dialog: DialogName): Promise<void> {
    this.end();
    return this.#context.dialogs.open(dialog);
  }

  /** Finds the move that lost the game in hand, and keeps it as a puzzle. */
  #keepMistake(): void {
    const { game, owner, may, advisor } = this.#context;
    if (!game.solver?.hasPuzzles || !may().advice) return;
    const { origin, history } = owner.game;
    const steps = history.played;
    void advisor.ask(async (coach, signal) => {
      const { winnable, lost } = await coach.turningPoint({ start: origin.start, steps }, { signal });
      const moves = steps.slice(0, lost).map(({ move }) => move);
      const state = formatState(game.engine, origin, moves);
      if (lost && winnable === lost - 1) owner.changePuzzles(({ mistakes }) => ({ mistakes: [...mistakes, state] }));
    }, AbortSignal.timeout(MISTAKE_SEARCH_MS));
  }
}
