import { canBeTakenBack, choicesIn } from '../core/choices.js';
import type { Step } from '../core/engine.js';
import type { Move, Position } from '../core/position.js';
import { pause } from '../solver/slices.js';
import type { Remark } from './habits.js';
import type { Oracle, Outlook, SearchControls } from './oracle.js';
import type { Strategy, Tip } from './strategy.js';

/** A position in which a good move is to be found. */
export interface Problem {
  /** Only a puzzle has a number. */
  readonly number?: number;
  readonly position: Position;
  readonly answer: Tip;
  /** A win that begins with the answer. */
  readonly line: readonly Move[];
  /** If set, keeping the game winnable is not enough: a good move leads to a win of fewer moves than this. */
  readonly limit?: number;
  /** Whether a move must decide something. One that can be taken back at once is then no answer. */
  readonly isDecisive?: boolean;
}

/** A poor move, and why it is poor. */
export interface Mistake {
  readonly played: Move;
  readonly why: readonly Remark[];
  /** After a move that loses, the moves that bring the most cards to the foundations all the same. */
  readonly sequel?: readonly Move[];
}

/** An `idle` move decides nothing, and an `unsure` one could not be settled. */
export type Judgement = { readonly kind: 'right' | 'idle' | 'unsure' } | ({ readonly kind: 'wrong' } & Mistake);

/** A dead end with more positions than this is not explored. */
const MOST_POSITIONS = 3000;
const POSITIONS_A_TASK = 8;

const homeCount = ({ foundations = { C: 0, D: 0, H: 0, S: 0 } }: Position): number =>
  Object.values(foundations).reduce((sum, rank) => sum + rank);

export const problemOf = (strategy: Strategy, position: Position, line: readonly Step[]): Problem => ({
  position,
  answer: { move: line[0].move, reason: strategy.explain(position, line) },
  line: line.map(({ move }) => move),
});

const isIdle = (strategy: Strategy, position: Position, step: Step): boolean =>
  canBeTakenBack(strategy.engine, (each) => strategy.keyOf(each), position, step);

/** The problem of keeping a game winnable. Its answer decides something, if any winning move does. Nothing if no win is found. */
export async function decisiveProblem(
  strategy: Strategy,
  position: Position,
  outlookOf: (position: Position) => Promise<Outlook>,
): Promise<Problem | undefined> {
  const outlook = await outlookOf(position);
  if (outlook.verdict !== 'winnable' || !outlook.line.length) return undefined;
  if (!isIdle(strategy, position, outlook.line[0]))
    return { ...problemOf(strategy, position, outlook.line), isDecisive: true };
  for (const step of choicesIn(strategy.engine, (each) => strategy.keyOf(each), position)) {
    const onward = isIdle(strategy, position, step) ? undefined : await outlookOf(step.position);
    if (onward?.verdict === 'winnable')
      return { ...problemOf(strategy, position, [step, ...onward.line]), isDecisive: true };
  }
  return problemOf(strategy, position, outlook.line);
}

/** Describes how a losing step fails. If few positions can follow, it says how many more cards can reach the foundations. */
export async function lossAfter(strategy: Strategy, problem: Problem, step: Step): Promise<Mistake> {
  const keyOf = (position: Position): string => strategy.keyOf(position);
  let best = { position: step.position, moves: [] as Move[] };
  const reached = new Map([[keyOf(step.position), best]]);
  let tried = 0;
  for (const way of reached.values()) {
    if (!step.position.foundations || reached.size > MOST_POSITIONS) break;
    if (++tried % POSITIONS_A_TASK === 0) await pause();
    if (homeCount(way.position) > homeCount(best.position)) best = way;
    for (const { move, position } of choicesIn(strategy.engine, keyOf, way.position))
      if (!reached.has(keyOf(position))) reached.set(keyOf(position), { position, moves: [...way.moves, move] });
  }
  const n = homeCount(best.position) - homeCount(step.position);
  const outcome = tried < reached.size ? { key: 'noWinLeft' } : { key: n ? 'endsSoon' : 'endsAtOnce', n };
  return { played: step.move, why: [...habitsOf(strategy, problem, step), outcome], sequel: best.moves };
}

/** The habit that a step shows and the answer does not, if there is one. */
export function habitsOf(strategy: Strategy, { position, answer }: Problem, step: Step): Remark[] {
  const habit = strategy.blame(position, step, strategy.engine.step(position, answer.move));
  return habit ? [habit] : [];
}

/** Judges the player's answer to a problem. Any move that is as good as our own answer is right. */
export async function judge(
  strategy: Strategy,
  oracle: Oracle,
  problem: Problem & Partial<Mistake>,
  step: Step,
  controls: SearchControls,
): Promise<Judgement> {
  const { position, answer, limit, played, why = [], sequel } = problem;
  const key = strategy.keyOf(step.position);
  const isLike = (move: Move): boolean => strategy.keyOf(strategy.engine.step(position, move).position) === key;
  if ((problem.isDecisive && isIdle(strategy, position, step)) || key === strategy.keyOf(position))
    return { kind: 'idle' };
  if (isLike(answer.move)) return { kind: 'right' };
  if (played && isLike(played)) return { kind: 'wrong', played, why, sequel };
  const outlook = await oracle.advise(step.position, controls);
  if (outlook.verdict === 'lost') return { kind: 'wrong', ...(await lossAfter(strategy, problem, step)) };
  if (outlook.verdict !== 'winnable') return { kind: 'unsure' };
  if (!limit || outlook.line.length + 1 < limit) return { kind: 'right' };
  return { kind: 'wrong', played: step.move, why: [...habitsOf(strategy, problem, step), { key: 'winsSlower' }] };
}
