import { Coach } from '../../../coach/coach.js';
import {
  blamingFor,
  buriesLowCard,
  sendsHomeTooSoon,
  turnsNothing,
  turnsToStock,
  type Habit,
} from '../../../coach/habits.js';
import {
  emptiesWithin,
  firstOf,
  HORIZON,
  movesToGoal,
  restsAnew,
  turnsWithin,
  winsWithin,
  type Finder,
  type Goal,
} from '../../../coach/reasons.js';
import type { Difficulty, Strategy } from '../../../coach/strategy.js';
import type { Step } from '../../../core/engine.js';
import {
  isColumn,
  STOCK,
  topOf,
  unorderedKey,
  usesStock,
  WASTE,
  type Position as AnyPosition,
} from '../../../core/position.js';
import { dealOf } from '../engine/deal.js';
import { ENGINE } from '../engine/engine.js';
import { isWonGreedily } from '../engine/greedy-player.js';
import type { Move, Position } from '../engine/position.js';
import { solve } from '../solver/index.js';
import { FAIR_PLAYER } from '../solver/players.js';
import type { OwnKey } from '../texts/en.js';

const MEDIUM_NODES = 300;

/** A deal is easy if the greedy player wins it, medium if the solver does with hardly a step back, and otherwise hard. */
export async function difficultyOf(number: number, draw: number, signal?: AbortSignal): Promise<Difficulty> {
  const start = dealOf(number, draw);
  if (isWonGreedily(start)) return 'easy';
  const { status } = await solve(start, { goal: 'first', nodeLimit: MEDIUM_NODES, signal });
  return status === 'solved' ? 'medium' : 'hard';
}

/** The card that the stock will bring is not named. Turning the waste over is no draw. */
const bringsCard: Finder<Position, OwnKey> = (_, line) => {
  const presses = line.findIndex(({ move }) => !usesStock(move));
  if (presses < 1 || line[presses].move.from !== WASTE) return undefined;
  const n = line.slice(0, presses).filter(({ move }) => move.from === STOCK).length;
  return { key: presses > 1 ? 'bringsLater' : 'brings', n };
};

const makesPlace: Finder<Position, OwnKey> = (position, line) => {
  const [{ move: first, cards }] = line;
  const goalOf = (before: AnyPosition, step: Step): Goal | undefined =>
    topOf(before, step.move.to) === cards.at(-1) ? restsAnew(position, step.cards[0]) : undefined;
  const n = isColumn(first.to) && movesToGoal(ENGINE, position, line.slice(0, HORIZON), goalOf);
  return n ? { key: 'makesBase', n } : undefined;
};

/** The cards after it move up by one, so that the next pass shows others. */
const shiftsStock: Habit<Position> = ({ draw, stock }, { move }) =>
  draw > 1 && stock.length >= draw && move.from === WASTE && !usesStock(move) ? { key: 'shiftsStock' } : undefined;

export const STRATEGY: Strategy<Position, Move, OwnKey> = {
  engine: ENGINE,
  solve,
  fair: FAIR_PLAYER,
  keyOf: unorderedKey,
  explain: firstOf<Position, OwnKey>([
    winsWithin(ENGINE, HORIZON),
    bringsCard,
    turnsWithin(ENGINE, 1),
    emptiesWithin(ENGINE, 1),
    makesPlace,
    turnsWithin(ENGINE, HORIZON),
  ]),
  blame: blamingFor<Position>([turnsToStock, sendsHomeTooSoon, turnsNothing, buriesLowCard, shiftsStock]),
  difficultyOf,
  reviewLimits: { points: 160, nodes: 400_000 },
};

export const createCoach = (): Coach => new Coach(STRATEGY);
