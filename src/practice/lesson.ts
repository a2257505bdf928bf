import type { HistoryView } from '../core/history.js';
import { cardsOf, unorderedKey, type Move } from '../core/position.js';
import type { Chapter, Lesson } from '../locale/guide.js';
import { sentences } from '../locale/moves.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Exercise } from '../shell/practice.js';
import { sayTip } from '../shell/tips.js';
import { makeMove, teach, type Stage } from './stage.js';

/** Leads a player through one chapter of a lesson, a move at a time, and then on to the next. */
class Guided implements Exercise {
  readonly #stage: Stage;
  readonly #chapter: Chapter;
  readonly #onward: () => unknown;

  constructor(stage: Stage, chapter: Chapter, onward: () => unknown) {
    this.#stage = stage;
    this.#chapter = chapter;
    this.#onward = onward;
  }

  get tryAgain(): Exercise['tryAgain'] {
    return this.#history.cursor ? () => this.start() : undefined;
  }

  get hint(): Exercise['hint'] {
    return this.#wanted && (() => this.#instruct());
  }

  get next(): Exercise['next'] {
    return this.#wanted ? undefined : this.#onward;
  }

  start(): void {
    this.#stage.practice.setUp(this.#chapter.position);
    this.#instruct();
  }

  /** Any free cell or empty column does as well as the one that is marked. */
  play(move: Move): void {
    const { game } = this.#stage;
    const { position } = this.#history;
    const wanted = this.#wanted;
    const keyAfter = (each: Move): string => unorderedKey(game.engine.step(position, each).position);
    if (wanted && keyAfter(move) !== keyAfter(wanted)) return this.#instruct(teach('notThatMove'));
    makeMove(this.#stage, move);
    if (wanted) this.#instruct();
  }

  get #history(): HistoryView {
    return this.#stage.practice.history as HistoryView;
  }

  /** The move that is asked for; nothing once all have been made. */
  get #wanted(): Move | undefined {
    const { position, cursor } = this.#history;
    const step = this.#chapter.steps.at(cursor);
    const isAsked = (move: Move): boolean => move.to === step?.to && cardsOf(position, move)[0] === step.card;
    return this.#stage.game.engine.legalMoves(position).find(isAsked);
  }

  #instruct(instead?: Wording): void {
    const { game, practice, table } = this.#stage;
    const { position, cursor } = this.#history;
    const move = this.#wanted;
    if (!move) return practice.tell({ text: wording<string>(this.#chapter.closing) });
    const point = instead ?? wording<string>(this.#chapter.steps[cursor].text);
    const tip = sayTip(game.words, position, { move });
    const asking =
      (said: Wording): Wording =>
      (t) =>
        sentences(point(t), teach('nowMove', { move: said(t) })(t));
    practice.tell({ text: asking(tip.text), spoken: asking(tip.spoken) });
    table.point({ move });
  }
}

export function startLesson(stage: Stage, [chapter, ...rest]: Lesson, done: () => unknown): void {
  const guided = new Guided(stage, chapter, () => (rest.length ? startLesson(stage, rest, done) : done()));
  stage.practice.begin(guided);
  stage.announcer.say(teach('lessonKeys'));
  guided.start();
}
