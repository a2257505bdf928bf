import type { HistoryView } from '../core/history.js';
import { cardsOf, unorderedKey, type Move } from '../core/position.js';
import type { Chapter, Lesson } from '../locale/guide.js';
import { sentences } from '../locale/moves.js';
import { wording, type Wording } from '../locale/translate.js';
import type { Exercise } from './stage.js';
import { sayTip, teach } from '../advice/tips.js';
import type { Context } from './context.js';

/** Leads a player through one chapter of a lesson, a move at a time, and then on to the next. */
class Guided implements Exercise {
  readonly #context: Context;
  readonly #chapter: Chapter;
  readonly #onward: () => unknown;

  constructor(context: Context, chapter: Chapter, onward: () => unknown) {
    this.#context = context;
    this.#chapter = chapter;
    this.#onward = onward;
  }

  get hint(): Exercise['hint'] {
    return this.#wanted && (() => this.#instruct());
  }

  get next(): Exercise['next'] {
    return this.#wanted ? undefined : this.#onward;
  }

  start(): void {
    this.#context.stage.setUp(this.#chapter.position);
    this.#instruct();
  }

  /** Any free cell or empty column does as well as the one that is marked. */
  play(move: Move): void {
    const { game } = this.#context;
    const { position } = this.#history;
    const wanted = this.#wanted;
    const keyAfter = (each: Move): string => unorderedKey(game.engine.step(position, each).position);
    if (wanted && keyAfter(move) !== keyAfter(wanted)) return this.#instruct(teach('notThatMove'));
    this.#context.stage.play(move);
    if (wanted) this.#instruct();
  }

  get #history(): HistoryView {
    return this.#context.stage.history as HistoryView;
  }

  /** The move that is asked for; nothing once all have been made. */
  get #wanted(): Move | undefined {
    const { position, cursor } = this.#history;
    const step = this.#chapter.steps.at(cursor);
    const isAsked = (move: Move): boolean => move.to === step?.to && cardsOf(position, move)[0] === step.card;
    return this.#context.game.engine.legalMoves(position).find(isAsked);
  }

  #instruct(instead?: Wording): void {
    const { game, stage, table } = this.#context;
    const { position, cursor } = this.#history;
    const move = this.#wanted;
    if (!move) return stage.tell({ text: wording<string>(this.#chapter.closing) });
    const point = instead ?? wording<string>(this.#chapter.steps[cursor].text);
    const tip = sayTip(game.words, position, { move });
    const controls =
      (said: Wording): Wording =>
      (t) =>
        sentences(point(t), teach('nowMove', { move: said(t) })(t));
    stage.tell({ text: controls(tip.text), spoken: controls(tip.spoken), keys: teach('lessonKeys') });
    table.point({ move });
  }
}

export function startLesson(context: Context, [chapter, ...rest]: Lesson): void {
  const guided = new Guided(context, chapter, () => (rest.length ? startLesson(context, rest) : context.stage.end()));
  context.stage.begin(guided);
  context.announcer.say(teach('lessonKeys'));
  guided.start();
}
