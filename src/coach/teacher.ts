import { canBeTakenBack } from '../core/choices.js';
import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import { Oracle, type SearchControls } from './oracle.js';
import { decisiveProblem, habitsOf, judge, type Judgement, type Mistake, type Problem, problemOf } from './problem.js';
import { quickOracle, reviewGame, type Played, type Review } from './review.js';
import type { Difficulty, Strategy } from './strategy.js';

export interface Puzzle extends Problem {
  readonly number: number;
  readonly level: Difficulty;
}

/** The part of the coach that looks back at games, and sets problems. It leaves the line of the hints alone. */
export class Teacher {
  readonly #strategy: Strategy;
  /** By a game's last step, so that a player who comes back from trying a moment need not wait again. */
  readonly #reviews = new WeakMap<Step, Review>();
  readonly #pars = new WeakMap<Position, number | undefined>();

  constructor(strategy: Strategy) {
    this.#strategy = strategy;
  }

  /** The length of the solver's short win from a start, which is the same wherever it is shown. */
  async par(start: Position, { signal }: SearchControls): Promise<number | undefined> {
    if (!this.#pars.has(start)) {
      const solution = await this.#strategy.solve(start, { signal });
      this.#pars.set(start, solution.status === 'solved' ? solution.moves.length : undefined);
    }
    return this.#pars.get(start);
  }

  async review(played: Played, { signal }: SearchControls): Promise<Review> {
    const last = played.steps.at(-1);
    const review = (last && this.#reviews.get(last)) ?? (await reviewGame(this.#strategy, played, signal));
    if (last) this.#reviews.set(last, review);
    return review;
  }

  /** Nothing if the solver finds no win. */
  problemIn(position: Position, controls: SearchControls): Promise<Problem | undefined> {
    return decisiveProblem(this.#strategy, position, (each) => new Oracle(this.#strategy).advise(each, controls));
  }

  /** The key of the bad habit that a losing step shows, if it shows one. */
  async habitIn(position: Position, step: Step, controls: SearchControls): Promise<string | undefined> {
    const problem = await this.problemIn(position, controls);
    return problem && habitsOf(this.#strategy, problem, step).at(0)?.key;
  }

  /** Draws numbers until a puzzle has the `level`, if one is wanted. Nothing in a game without puzzles. */
  async puzzle(draw: () => number, controls: SearchControls, level?: Difficulty): Promise<Puzzle | undefined> {
    const number = draw();
    const puzzle = await this.#strategy.puzzle?.(number, controls);
    if (!puzzle) return undefined;
    if (level && puzzle.level !== level) return this.puzzle(draw, controls, level);
    const step = this.#strategy.engine.step(puzzle.position, puzzle.answers[0]);
    const outlook = await new Oracle(this.#strategy).advise(step.position, controls);
    const line = [step, ...(outlook.verdict === 'winnable' ? outlook.line : [])];
    const strategy = this.#strategy;
    const isDecisive = !canBeTakenBack(strategy.engine, (each) => strategy.keyOf(each), puzzle.position, step);
    return { ...problemOf(strategy, puzzle.position, line), number, level: puzzle.level, isDecisive };
  }

  judge(problem: Problem & Partial<Mistake>, step: Step, controls: SearchControls): Promise<Judgement> {
    const strategy = this.#strategy;
    return judge(strategy, problem.played ? quickOracle(strategy) : new Oracle(strategy), problem, step, controls);
  }
}
