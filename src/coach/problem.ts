import { canBeTakenBack, choicesIn } from '../core/choices.js';
import type { Step } from '../core/engine.js';
import type { Move, Position } from '../core/position.js';
import { pause } from '../solver/slices.js';
import type { Remark } from './habits.js';
import type { SearchControls, Oracle } from './oracle.js';
import type { Strategy, Tip } from './strategy.js';

/** A position in which a good move is to be found. */
export interface Problem {
  /** Only a puzzle has a number. */
  readonly number?: number;
  readonly position: Position;
  readonly answer: Tip;
  /** If set, keeping the game winnable is not enough: a good move leads to a win of fewer moves than this. */
  readonly limit?: number;
  /** Whether a move must decide something. One that can be taken back at once is then no answer. */
  readonly isDecisive?: boolean;
  /** A move that is known to be poor, and why. */
  readonly played?: Move;
  readonly why?: readonly Remark[];
}

/** An `idle` move decides nothing, and an `unsure` one could not be settled. */
export interface Judgement {
  readonly kind: 'right' | 'wrong' | 'idle' | 'unsure';
  readonly why: readonly Remark[];
}

/** A dead end with more positions than this is not explored. */
const MOST_POSITIONS = 300;
const POSITIONS_A_TASK = 8;

const homeCount = ({ foundations = { C: 0, D: 0, H: 0, S: 0 } }: Position): number =>
  Object.values(foundations).reduce((sum, rank) => sum + rank);

/** Describes how a lost position fails. If few positions can follow, it says how many more cards can go home. */
export async function sequelOf(strategy: Strategy, start: Position): Promise<Remark> {
  const keyOf = (position: Position): string => strategy.keyOf(position);
  const reached = new Map([[keyOf(start), start]]);
  let tried = 0;
  for (const before of reached.values()) {
    if (!start.foundations || reached.size > MOST_POSITIONS) return { key: 'noWinLeft' };
    if (++tried % POSITIONS_A_TASK === 0) await pause();
    for (const { position } of choicesIn(strategy.engine, keyOf, before)) reached.set(keyOf(position), position);
  }
  const n = Math.max(...[...reached.values()].map(homeCount)) - homeCount(start);
  return { key: n ? 'endsSoon' : 'endsAtOnce', n };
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
  problem: Problem,
  step: Step,
  controls: SearchControls,
): Promise<Judgement> {
  const { position, answer, limit, played, why = [] } = problem;
  const key = strategy.keyOf(step.position);
  const isLike = (move: Move): boolean => strategy.keyOf(strategy.engine.step(position, move).position) === key;
  const wrong = (outcome: Remark): Judgement => ({
    kind: 'wrong',
    why: [...habitsOf(strategy, problem, step), outcome],
  });
  const isIdle = problem.isDecisive && canBeTakenBack(strategy.engine, (each) => strategy.keyOf(each), position, step);
  if (isIdle || key === strategy.keyOf(position)) return { kind: 'idle', why: [] };
  if (isLike(answer.move)) return { kind: 'right', why: [] };
  if (played && isLike(played)) return { kind: 'wrong', why };
  const outlook = await oracle.advise(step.position, controls);
  if (outlook.verdict === 'lost') return wrong(await sequelOf(strategy, step.position));
  if (outlook.verdict !== 'winnable') return { kind: 'unsure', why: [] };
  return limit && outlook.line.length + 1 >= limit ? wrong({ key: 'winsSlower' }) : { kind: 'right', why: [] };
}
