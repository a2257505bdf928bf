import type { SearchControls } from '../coach/oracle.js';
import type { Judgement, Mistake, Problem } from '../coach/problem.js';
import type { Teacher } from '../coach/teacher.js';
import type { Step } from '../core/engine.js';
import { isSameMove, type Move } from '../core/position.js';
import { sentences } from '../locale/moves.js';
import { wording, type T, type Wording } from '../locale/translate.js';
import type { Exercise } from './stage.js';
import { pointingOf, sayReason, sayRemarks, sayTip, teach } from '../advice/tips.js';
import type { Context } from './context.js';
import { showMe } from './show-me.js';

/** What makes one kind of task. */
export interface Assignment<P extends Problem> {
  /** The number of the puzzle, if that is known before it has been found. */
  readonly puzzle?: number;
  /** Gives nothing if there is no such problem after all. */
  find(teacher: Teacher, controls: SearchControls): Promise<P | undefined>;
  title(t: T, problem: P): string;
  readonly question: Wording;
  /** Hears of each wrong answer and hint, and of the first right answer. */
  missed?(problem: P): unknown;
  solved?(problem: P, isFirstTry: boolean): unknown;
  readonly next: () => unknown;
}

/** Asks for one good move, and answers at once. After any answer the player may play on, to see what comes of it. */
class Task<P extends Problem> implements Exercise {
  readonly #context: Context;
  readonly #assignment: Assignment<P>;
  readonly #problem: P;
  #hasMissed = false;
  #isSolved = false;
  /** What the first move on the table was found to be. */
  #answer?: 'right' | Mistake;

  constructor(context: Context, assignment: Assignment<P>, problem: P) {
    this.#context = context;
    this.#assignment = assignment;
    this.#problem = problem;
  }

  get puzzle(): number | undefined {
    return this.#problem.number;
  }

  get tryAgain(): Exercise['tryAgain'] {
    return this.#context.stage.history?.cursor && this.#answer !== 'right' ? () => this.ask() : undefined;
  }

  get showMe(): Exercise['showMe'] {
    const mistake = this.#answer;
    return typeof mistake === 'object'
      ? () => showMe(this.#context, this.#problem, mistake, () => this.ask())
      : undefined;
  }

  get next(): Exercise['next'] {
    return this.#isSolved || this.#hasMissed ? this.#assignment.next : undefined;
  }

  ask(text = this.#assignment.question): void {
    this.#answer = undefined;
    this.#context.stage.begin(this);
    this.#context.stage.setUp(this.#problem.position);
    this.#tell(text);
  }

  readonly hint = (): void => {
    const { game, stage, table } = this.#context;
    const { position, answer } = this.#problem;
    const { text, spoken } = sayTip(game.words, position, answer);
    this.#miss();
    this.#answer = undefined;
    stage.setUp(position);
    this.#tell(text, spoken);
    table.point(pointingOf(answer));
  };

  play(move: Move): void {
    const { stage } = this.#context;
    const step = stage.play(move);
    if (stage.history?.cursor === 1) void this.#judge(step);
  }

  #tell(text: Wording, spoken = text): void {
    this.#context.stage.tell({
      text,
      spoken,
      title: (t) => this.#assignment.title(t, this.#problem),
      keys: teach('taskKeys'),
    });
  }

  #miss(): void {
    if (!this.#isSolved) this.#assignment.missed?.(this.#problem);
    this.#hasMissed = true;
  }

  async #judge(step: Step): Promise<void> {
    const { stage, advisor, announcer } = this.#context;
    const { signal } = stage;
    const judging = advisor.ask((coach) => coach.teacher.judge(this.#problem, step, { signal }), signal);
    const judgement: Judgement = (await announcer.meanwhile(judging, { text: wording('thinking') })) ?? {
      kind: 'unsure',
    };
    if (signal.aborted) return;
    if (judgement.kind === 'wrong') {
      this.#miss();
      this.#answer = judgement;
      this.#tell((t) => sentences(teach('wrongAnswer')(t), sayRemarks(t, judgement.why)));
    } else if (judgement.kind === 'right') this.#praise(step);
    else this.ask(teach(judgement.kind === 'idle' ? 'changesNothing' : 'unsureOfMove'));
  }

  #praise(step: Step): void {
    const { move, reason } = this.#problem.answer;
    const [isNews, isFirstTry] = [!this.#isSolved, !this.#hasMissed];
    const known = isSameMove(move, step.move) ? reason : undefined;
    this.#isSolved = true;
    this.#answer = 'right';
    this.#tell((t) => {
      const right = teach('rightAnswer')(t);
      return known ? t('hintWithReason', { move: right, reason: sayReason(t, known) }) : right;
    });
    // Last, since a site that hears of it may take the table back.
    if (isNews) this.#assignment.solved?.(this.#problem, isFirstTry);
  }
}

/** Takes the table at once, and sets the task once its problem has been found. */
export async function setTask<P extends Problem>(context: Context, assignment: Assignment<P>): Promise<void> {
  const { stage, advisor, announcer } = context;
  const signal = stage.prepare(assignment.puzzle);
  let failure = wording('notSure');
  const explain = (why: Wording): unknown => (failure = why);
  const problem = await advisor.ask(({ teacher }) => assignment.find(teacher, { signal }), signal, explain);
  if (signal.aborted) return;
  if (!problem) {
    stage.end();
    return announcer.notify({ text: failure });
  }
  const task = new Task(context, assignment, problem);

  announcer.say((t) => `${assignment.title(t, problem)}.`);
  task.ask();
  announcer.say(teach('taskKeys'));
}
