import { Coach } from '../../../coach/coach.js';
import { emptiesWithin, type Finder, firstOf, HORIZON, turnsWithin, winsWithin } from '../../../coach/reasons.js';
import type { Difficulty, Strategy } from '../../../coach/strategy.js';
import { isColumn, unorderedKey, usesStock, WASTE } from '../../../core/position.js';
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

/** The card that the stock will bring is not named. */
const bringsCard: Finder<Position, OwnKey> = (_, line) => {
  const n = line.findIndex(({ move }) => !usesStock(move));
  return n > 0 && line[n].move.from === WASTE ? { key: n > 1 ? 'bringsLater' : 'brings', n } : undefined;
};

const makesPlace: Finder<Position, OwnKey> = (_, [{ move: first }, ...rest]) =>
  isColumn(first.to) && rest.slice(0, HORIZON).some(({ move }) => move.to === first.to)
    ? { key: 'makesBase', n: 1 }
    : undefined;

export const STRATEGY: Strategy<Position, Move, OwnKey> = {
  engine: ENGINE,
  solve,
  fair: FAIR_PLAYER,
  keyOf: unorderedKey,
  explain: firstOf<Position, OwnKey>([
    winsWithin(HORIZON),
    bringsCard,
    turnsWithin(1),
    emptiesWithin(1),
    makesPlace,
    turnsWithin(HORIZON),
  ]),
  async fits(number, { variant, difficulty }, signal) {
    const found = await difficultyOf(dealOf(number, variant), signal);
    return Boolean(found) && found === (difficulty ?? found);
  },
  reviewLimits: { points: 160, nodes: 400_000 },
};

export const createCoach = (): Coach => new Coach(STRATEGY);
