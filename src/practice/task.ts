import type { Asking } from '../coach/oracle.js';
import type { Judgement, Problem } from '../coach/problem.js';
import type { Teacher } from '../coach/teacher.js';
import type { Step } from '../core/engine.js';
import { isSameMove, type Move } from '../core/position.js';
import { sentences } from '../locale/moves.js';
import { wording, type T, type Wording } from '../locale/translate.js';
import type { Exercise } from '../shell/practice.js';
import { pointingOf, sayReason, sayTip } from '../shell/tips.js';
import { makeMove, sayRemarks, teach, type Stage } from './stage.js';

/** What makes one kind of task. */
export interface Assignment<P extends Problem> {
  /** Nothing if there is no such problem after all. */
  find(teacher: Teacher, asking: Asking): Promise<P | undefined>;
  title(t: T, problem: P): string;
  readonly question: Wording;
  /** Hears of each wrong answer and hint, and of the first right answer. */
  missed?(problem: P): unknown;
  solved?(problem: P, isFirstTry: boolean): unknown;
  readonly next: () => unknown;
}

/** Asks for one good move, and answers at once. After any answer the player may play on, to see what comes of it. */
class Task<P extends Problem> implements Exercise {
  readonly #stage: Stage;
  readonly #assignment: Assignment<P>;
  readonly #problem: P;
  #hasMissed = false;
  #isSolved = false;

  constructor(stage: Stage, assignment: Assignment<P>, problem: P) {
    this.#stage = stage;
    this.#assignment = assignment;
    this.#problem = problem;
  }

  get tryAgain(): Exercise['tryAgain'] {
    return this.#stage.practice.history?.cursor ? () => this.ask() : undefined;
  }

  get next(): Exercise['next'] {
    return this.#isSolved || this.#hasMissed ? this.#assignment.next : undefined;
  }

  ask(text = this.#assignment.question): void {
    this.#stage.practice.setUp(this.#problem.position);
    this.#tell(text);
  }

  readonly hint = (): void => {
    const { game, practice, table } = this.#stage;
    const { position, answer } = this.#problem;
    const { text, spoken } = sayTip(game.words, position, answer);
    this.#miss();
    practice.setUp(position);
    this.#tell(text, spoken);
    table.point(pointingOf(answer));
  };

  play(move: Move): void {
    const { practice } = this.#stage;
    const step = makeMove(this.#stage, move);
    if (practice.history?.cursor === 1) void this.#judge(step);
  }

  #tell(text: Wording, spoken = text): void {
    const { game, practice } = this.#stage;
    // It lies over the status line, so it says what that would of the position.
    const detail: Wording = (t) =>
      [this.#assignment.title(t, this.#problem), practice.history && game.words.sayStatus(t, practice.history.position)]
        .filter(Boolean)
        .join(' · ');
    practice.tell({ text, spoken, detail });
  }

  #miss(): void {
    if (!this.#isSolved) this.#assignment.missed?.(this.#problem);
    this.#hasMissed = true;
  }

  async #judge(step: Step): Promise<void> {
    const { practice, questions, announcer } = this.#stage;
    const { signal } = practice;
    const judging = questions.ask((coach) => coach.teacher.judge(this.#problem, step, { signal }), signal);
    const { kind, why }: Judgement = (await announcer.meanwhile(judging, { text: wording('thinking') })) ?? {
      kind: 'unsure',
      why: [],
    };
    if (signal.aborted) return;
    if (kind === 'idle' || kind === 'unsure') this.ask(teach(kind === 'idle' ? 'changesNothing' : 'unsureOfMove'));
    else if (kind === 'right') this.#praise(step);
    else {
      this.#miss();
      this.#tell((t) => sentences(teach('wrongAnswer')(t), sayRemarks(t, why)));
    }
  }

  #praise(step: Step): void {
    const { move, reason } = this.#problem.answer;
    const [isNews, isFirstTry] = [!this.#isSolved, !this.#hasMissed];
    const known = isSameMove(move, step.move) ? reason : undefined;
    this.#isSolved = true;
    this.#tell((t) => {
      const right = teach('rightAnswer')(t);
      return known ? t('hintWithReason', { move: right, reason: sayReason(t, known) }) : right;
    });
    // Last, since a site that hears of it may take the table back.
    if (isNews) this.#assignment.solved?.(this.#problem, isFirstTry);
  }
}

/** Takes the table at once, and sets the task once its problem has been found. */
export async function setTask<P extends Problem>(stage: Stage, assignment: Assignment<P>): Promise<void> {
  const { practice, questions, announcer } = stage;
  const signal = practice.prepare();
  const problem = await questions.ask((coach) => assignment.find(coach.teacher, { signal }), signal);
  if (signal.aborted) return;
  if (!problem) {
    practice.end();
    return announcer.notify({ text: wording('solver-unavailable') });
  }
  const task = new Task(stage, assignment, problem);
  practice.begin(task);
  announcer.say((t) => `${assignment.title(t, problem)}.`);
  task.ask();
  announcer.say(teach('taskKeys'));
}
