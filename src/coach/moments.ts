import { choicesIn } from '../core/choices.js';
import type { Step } from '../core/engine.js';
import type { Move, Position } from '../core/position.js';
import type { Bar } from './chart.js';
import type { Remark } from './habits.js';
import type { Outlook, Verdict } from './oracle.js';
import { habitsOf, type Problem, sequelOf } from './problem.js';
import type { Strategy } from './strategy.js';
import type { TurningPoint } from './turning-point.js';

/** A move of a game that is worth a second look. An `only` move was right, and is its own answer. */
export interface Moment extends Problem {
  readonly kind: 'lost' | 'unlucky' | 'wasteful' | 'only';
  /** How many moves came before it. */
  readonly moveCount: number;
  readonly played: Move;
  readonly why: readonly Remark[];
}

/** A game under review, and the questions that may be asked about it. */
export interface Study {
  readonly strategy: Strategy;
  readonly positions: readonly Position[];
  readonly steps: readonly Step[];
  readonly signal?: AbortSignal;
  readonly outlookAt: (moveCount: number) => Promise<Outlook>;
  readonly verdictOf: (position: Position) => Promise<Verdict>;
}

const MOST_MOMENTS = 3;
/** The solver's lines differ by a move through chance alone. */
const LEAST_WASTE = 2;
/** Finding the only move is no feat among fewer choices. */
const LEAST_CHOICES = 3;
/** How many wasteful moves are looked into, the worst first. */
const MOST_SUSPECTS = 8;

type Found = Pick<Moment, 'position' | 'answer' | 'moveCount' | 'played'> & { readonly length: number };

/** Nothing if the solver has no better move than the one that was played. */
async function betterThan(
  { strategy, positions, steps, outlookAt }: Study,
  moveCount: number,
): Promise<Found | undefined> {
  const [position, outlook] = [positions[moveCount], await outlookAt(moveCount)];
  if (outlook.verdict !== 'winnable') return undefined;
  const { line } = outlook;
  if (strategy.keyOf(line[0].position) === strategy.keyOf(positions[moveCount + 1])) return undefined;
  const answer = { move: line[0].move, reason: strategy.explain(position, line) };
  return { position, answer, moveCount, played: steps[moveCount].move, length: line.length };
}

async function losingMove(study: Study, turn?: TurningPoint): Promise<Moment[]> {
  const found =
    turn && turn.winnable >= 0 && turn.lost === turn.winnable + 1 && (await betterThan(study, turn.winnable));
  if (!found) return [];
  if (turn.isBadLuck) return [{ ...found, kind: 'unlucky', why: [{ key: 'noSign' }] }];
  const step = study.steps[turn.winnable];
  const why = [...habitsOf(study.strategy, found, step), await sequelOf(study.strategy, step.position)];
  return [{ ...found, kind: 'lost', why }];
}

/** Makes a moment of a wasteful move, unless the fair player finds the move as good as any. */
async function wastefulMove(study: Study, { from, wasted, isLoop }: Bar): Promise<Moment[]> {
  const { strategy, positions, steps, signal } = study;
  const isExcused = !isLoop && (await strategy.fair?.approves(positions[from], steps[from], { signal }));
  const found = !isExcused && (await betterThan(study, from));
  if (!found) return [];
  const why = isLoop
    ? [{ key: 'goesRound', n: wasted }]
    : [...habitsOf(strategy, found, steps[from]), { key: 'costs', n: wasted }];
  return [{ ...found, kind: 'wasteful', why, limit: found.length + Math.max(wasted / 2, LEAST_WASTE) }];
}

async function onlyMove({ strategy, positions, steps, verdictOf }: Study, moveCount: number): Promise<Moment[]> {
  const keyOf = (position: Position): string => strategy.keyOf(position);
  const [position, played] = [positions[moveCount], steps[moveCount].move];
  const choices = choicesIn(strategy.engine, keyOf, position);
  if (choices.length < LEAST_CHOICES) return [];
  const own = keyOf(positions[moveCount + 1]);
  for (const { position: other } of choices) if (keyOf(other) !== own && (await verdictOf(other)) !== 'lost') return [];
  const why = [{ key: 'onlyMove', n: choices.length }];
  return [{ kind: 'only', position, moveCount, played, answer: { move: played }, why }];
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
  const suspects = singles.filter(({ wasted }) => wasted >= LEAST_WASTE).sort((a, b) => b.wasted - a.wasted);
  for (const bar of suspects.slice(0, MOST_SUSPECTS))
    if (mistakes.length + praise.length < MOST_MOMENTS) mistakes.push(...(await wastefulMove(study, bar)));
  return [...mistakes, ...praise];
}
