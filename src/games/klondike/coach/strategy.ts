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

/* Fixed budgets keep the measure quick and repeatable. */
const MEDIUM_NODES = 300;
const MOST_NODES = 200_000;

/**
 * A deal is easy if the greedy player wins it, medium if the solver does with hardly a step back, and otherwise
 * hard. It is none of them if the solver finds no win.
 */
export async function difficultyOf(start: Position, signal?: AbortSignal): Promise<Difficulty | undefined> {
  const winsIn = async (nodeLimit: number): Promise<boolean> =>
    (await solve(start, { goal: 'first', nodeLimit, signal })).status === 'solved';
  if (!(await winsIn(MOST_NODES))) return undefined;
  return isWonGreedily(start) ? 'easy' : (await winsIn(MEDIUM_NODES)) ? 'medium' : 'hard';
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
  async fits(number, { variant, difficulty }, signal) {
    const found = await difficultyOf(dealOf(number, variant), signal);
    return Boolean(found) && found === (difficulty ?? found);
  },
  reviewLimits: { points: 160, nodes: 400_000 },
};

export const createCoach = (): Coach => new Coach(STRATEGY);
