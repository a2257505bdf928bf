import { Lazy } from '../boot/lazy.js';
import type { Moment } from '../coach/moments.js';
import { Emitter } from '../core/emitter.js';
import { formatState } from '../formats/state.js';
import { wording } from '../locale/translate.js';
import type { Opened } from '../play/changes.js';
import { Game, type GameView } from '../play/game.js';
import { action } from '../shell/announcer.js';
import type { Lesson } from '../locale/guide.js';
import type { May } from '../play/permissions.js';
import type { DialogName, Dialogs } from '../shell/dialogs.js';
import type { Context } from './context.js';

const exercises = new Lazy(() => import('./exercises.js'));

type Exercises = NonNullable<typeof exercises.module>;

interface Ports extends Omit<Context, 'solved' | 'openViewer'> {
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
  readonly #ports: Ports;

  constructor(ports: Ports) {
    super();
    const { owner, stage, advisor } = ports;
    this.#ports = ports;
    // An exercise and advice on the game cannot share the table.
    stage.on('begin', () => advisor.withdraw());
    advisor.on('asked', stage.end);
    owner.on('deadEnd', () => this.#keepMistake(owner.game));
    owner.on('lost', () => this.#keepMistake(owner.game));
    owner.on('position', (change) => change.kind === 'deal' && this.#opened(change));
  }

  /** The number of the puzzle on the table, if there is one. */
  get puzzle(): number | undefined {
    return this.#ports.stage.exercise?.puzzle;
  }

  end(): void {
    this.#ports.stage.end();
  }

  showPuzzle(number: number): Promise<void> {
    return this.#start(({ setPuzzle }, context) => setPuzzle(context, number), number);
  }

  startPuzzleRun(): Promise<void> {
    return this.#start(({ setNextPuzzle }, context) => setNextPuzzle(context));
  }

  startLesson(lesson: Lesson): Promise<void> {
    return this.#start(({ startLesson }, context) => startLesson(context, lesson));
  }

  /** Takes the state strings of games, each up to its losing move. */
  tryMistakes(mistakes: readonly string[], from: DialogName): Promise<void> {
    return this.#start(({ setMistakes }, context) => setMistakes(context, mistakes, () => this.#returnTo(from)));
  }

  /** `past` is the id of the game under review, unless that is the one in hand. */
  tryMoments(moments: readonly Moment[], past?: string): Promise<void> {
    return this.#start(({ tryMoments }, context) => tryMoments(context, moments, () => this.#returnTo('review', past)));
  }

  showMoment(moment: Moment, past?: string): Promise<void> {
    return this.#start(({ showMe }, context) => showMe(context, moment, moment, () => this.#returnTo('review', past)));
  }

  async #start(begin: (module: Exercises, context: Context) => unknown, puzzle?: number): Promise<void> {
    const { game, stage, advisor } = this.#ports;
    const signal = stage.prepare(puzzle);
    const downloads = Promise.all([exercises.load(), advisor.playback.loadViewer(), game.texts.guide?.load()]);
    const loaded = await downloads.catch((error: unknown) => {
      if (!signal.aborted) stage.end();
      this.emit('loadFailed', error);
    });
    if (!loaded || signal.aborted) return;
    const [module, openViewer] = loaded;
    await begin(module, {
      ...this.#ports,
      openViewer,
      solved: (number, firstTry) => this.emit('solved', number, firstTry),
    });
  }

  #returnTo(dialog: DialogName, past?: string): Promise<void> {
    this.end();
    return this.#ports.dialogs.open(dialog, { past });
  }

  #opened({ left }: Opened): void {
    const { game, owner, may, announcer, dialogs } = this.#ports;
    if (!game.solver?.hasPuzzles || !may().advice) return;
    const givenUp = left && Game.from(game.engine, left);
    if (givenUp) return this.#keepMistake(givenUp);
    if (!owner.game.tally.random || !owner.isNewcomer || announcer.notice || !owner.isNewTerm('lesson')) return;
    announcer.notify({ text: wording('newHere'), actions: [action('learn', () => dialogs.open('learn'))] });
  }

  /** If a game is lost, finds the move that lost it, and keeps that as a puzzle and with the game. */
  #keepMistake({ id, origin, position, history }: GameView): void {
    const { game, owner, may, advisor } = this.#ports;
    if (!game.solver?.hasPuzzles || !may().advice) return;
    const steps = history.played;
    void advisor.ask(async (coach, signal) => {
      if ((await coach.verdict(position, { signal })) !== 'lost') return;
      const { winnable, lost } = await coach.turningPoint({ start: origin.start, steps }, { signal });
      if (!lost || winnable !== lost - 1) return;
      const state = formatState(
        game.engine,
        origin,
        steps.slice(0, lost).map(({ move }) => move),
      );
      owner.changePuzzles(({ mistakes }) => ({ mistakes: [...mistakes, state] }));
      const habit = await coach.teacher.habitIn(steps[winnable - 1]?.position ?? origin.start, steps[winnable], {
        signal,
      });
      owner.noteLosingMove(id, lost, habit);
    }, AbortSignal.timeout(MISTAKE_SEARCH_MS));
  }
}
