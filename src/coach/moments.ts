import { choicesIn } from '../core/choices.js';
import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import { type Bar, SMALL_WASTE } from './chart.js';
import type { Outlook, Verdict } from './oracle.js';
import { decisiveProblem, lossAfter, type Mistake, habitsOf, type Problem, problemOf } from './problem.js';
import type { Strategy } from './strategy.js';
import type { TurningPoint } from './turning-point.js';

/** A move of a game that is worth a second look. An `only` move was right, and is its own answer, as the start of a `loop` is. */
export interface Moment extends Problem, Mistake {
  readonly kind: 'lost' | 'unlucky' | 'wasteful' | 'loop' | 'only';
  /** How many moves came before it. */
  readonly moveCount: number;
}

/** A game under review, and the questions that may be asked about it. */
export interface Study {
  readonly strategy: Strategy;
  readonly positions: readonly Position[];
  readonly steps: readonly Step[];
  readonly signal?: AbortSignal;
  readonly outlookOf: (position: Position) => Promise<Outlook>;
  readonly verdictOf: (position: Position) => Promise<Verdict>;
}

const MOST_MOMENTS = 3;

/** Finding the only move is no feat among fewer choices. */
const LEAST_CHOICES = 3;
/** How many wasteful moves are looked into, the worst first. */
const MOST_SUSPECTS = 8;

async function losingMove({ strategy, positions, steps, outlookOf }: Study, turn?: TurningPoint): Promise<Moment[]> {
  if (!turn || turn.winnable < 0 || turn.lost !== turn.winnable + 1) return [];
  const [moveCount, step] = [turn.winnable, steps[turn.winnable]];
  const problem = await decisiveProblem(strategy, positions[moveCount], outlookOf);
  if (!problem) return [];
  if (turn.isBadLuck) return [{ ...problem, moveCount, kind: 'unlucky', played: step.move, why: [{ key: 'noSign' }] }];
  return [{ ...problem, moveCount, kind: 'lost', ...(await lossAfter(strategy, problem, step)) }];
}

/** Makes a moment of a loop, or of a wasteful move. Nothing if the solver plays that move too, or the fair player approves. */
async function wastefulMove(
  { strategy, positions, steps, signal, outlookOf }: Study,
  { from, wasted, isLoop }: Bar,
): Promise<Moment[]> {
  const [position, step] = [positions[from], steps[from]];
  const moment = { position, moveCount: from, played: step.move };
  if (isLoop)
    return [{ ...moment, kind: 'loop', answer: { move: step.move }, line: [], why: [{ key: 'goesRound', n: wasted }] }];
  if (await strategy.fair?.approves(position, step, { signal })) return [];
  const outlook = await outlookOf(position);
  if (outlook.verdict !== 'winnable' || strategy.keyOf(outlook.line[0].position) === strategy.keyOf(step.position))
    return [];
  const problem = problemOf(strategy, position, outlook.line);
  const why = [...habitsOf(strategy, problem, step), { key: 'costs', n: wasted }];
  return [
    { ...problem, ...moment, kind: 'wasteful', why, limit: outlook.line.length + Math.max(wasted / 2, SMALL_WASTE) },
  ];
}

async function onlyMove({ strategy, positions, steps, verdictOf }: Study, moveCount: number): Promise<Moment[]> {
  const keyOf = (position: Position): string => strategy.keyOf(position);
  const [position, played] = [positions[moveCount], steps[moveCount].move];
  const choices = choicesIn(strategy.engine, keyOf, position);
  if (choices.length < LEAST_CHOICES) return [];
  const own = keyOf(positions[moveCount + 1]);
  for (const { position: other } of choices) if (keyOf(other) !== own && (await verdictOf(other)) !== 'lost') return [];
  const why = [{ key: 'onlyMove', n: choices.length }];
  return [{ kind: 'only', position, moveCount, played, answer: { move: played }, line: [], why }];
}

/**
 * Picks up to three moments: the losing move, the most wasteful moves, and the first time that the player found the only
 * winning move. `bars` cover only the player's own moves.
 */
export async function keyMoments(study: Study, bars: readonly Bar[], turn?: TurningPoint): Promise<Moment[]> {
  const singles = bars.filter(({ from, to, isLoop }) => isLoop || to === from + 1);
  let praise: Moment[] = [];
  for (const { from, verdict, isLoop } of singles)
    if (!praise.length && verdict === 'winnable' && !isLoop) praise = await onlyMove(study, from);

  const mistakes = await losingMove(study, turn);
  const suspects = singles.filter(({ wasted }) => wasted > SMALL_WASTE).sort((a, b) => b.wasted - a.wasted);
  for (const bar of suspects.slice(0, MOST_SUSPECTS))
    if (mistakes.length + praise.length < MOST_MOMENTS) mistakes.push(...(await wastefulMove(study, bar)));
  return [...mistakes, ...praise];
}
