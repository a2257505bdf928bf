import type { Difficulty, Order } from '../../coach/strategy.js';
import { carry } from '../../core/stock/carry.js';
import { STOCK } from '../../core/stock/columns.js';
import type { Mentor } from '../../element/solitaire.js';
import { empties, type Finder, firstOf, HORIZON, turns, wins } from '../../element/stock/reasons.js';
import { dealOf } from './engine/deal.js';
import { keyOf, type Position, WASTE } from './engine/position.js';
import { isWon, step } from './engine/rules.js';
import { winsByThumb } from './engine/thumb.js';
import type { solve as solver } from './solver/index.js';
import { own } from './texts/keys.js';

type Solve = typeof solver;

/* Fixed budgets keep the measure quick and repeatable. */
const MEDIUM_NODES = 300;
const MOST_NODES = 200_000;

/**
 * A deal is easy if the rule-of-thumb player wins it, medium if the solver does with hardly a step back, and otherwise
 * hard. It is none of them if the solver finds no win.
 */
export async function difficultyOf(
  start: Position,
  solve: Solve,
  signal?: AbortSignal,
): Promise<Difficulty | undefined> {
  const winsIn = async (nodeLimit: number): Promise<boolean> =>
    (await solve(start, { goal: 'first', nodeLimit, signal })).status === 'solved';
  if (!(await winsIn(MOST_NODES))) return undefined;
  return winsByThumb(start) ? 'easy' : (await winsIn(MEDIUM_NODES)) ? 'medium' : 'hard';
}

async function findDeal(
  { variant, difficulty }: Order,
  draw: () => number,
  solve: Solve,
  signal?: AbortSignal,
): Promise<number> {
  for (;;) {
    const number = draw();
    const found = await difficultyOf(dealOf(number, variant), solve, signal);
    if (found && found === (difficulty ?? found)) return number;
  }
}

/** The card that the stock will bring is not named. */
const bringsCard: Finder<Position> = (_, line) => {
  const n = line.findIndex(({ move: { from, to } }) => from !== STOCK && to !== STOCK);
  if (n < 1) return undefined;
  return line[n].move.from === WASTE ? { text: (t) => own(t)(n > 1 ? 'bringsLater' : 'brings', { n }) } : undefined;
};

const makesPlace: Finder<Position> = (_, [first, ...rest]) => {
  const { from, to } = first.move;
  const next = rest.slice(0, HORIZON).find(({ move }) => move.to === to);
  const isBase = next && to !== 'h' && from !== STOCK && to !== STOCK;
  return isBase ? { text: (t) => own(t)('makesBase') } : undefined;
};

export const mentorWith = (solve: Solve): Mentor<Position> => ({
  solve,
  step,
  isWon,
  keyOf,
  carry,
  findDeal: (order, draw, signal) => findDeal(order, draw, solve, signal),
  reviewLimits: { points: 160, nodes: 400_000 },
  preface: (t) => own(t)('knowsHidden'),
  explain: firstOf<Position>([wins, bringsCard, turns(1), empties(1), makesPlace, turns(HORIZON)]),
});
