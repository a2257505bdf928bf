import type { Difficulty, Order } from '../../../coach/strategy.js';
import { deal } from '../engine/deal.js';
import type { solve as solver } from '../solver/index.js';

type Solve = typeof solver;

/** A fixed budget keeps the measure quick and repeatable. */
const NODE_LIMIT = 200_000;

async function wins(number: number, cells: number, solve: Solve, signal?: AbortSignal): Promise<boolean> {
  const { status } = await solve(deal(number, { cells }), { goal: 'first', nodeLimit: NODE_LIMIT, signal });
  return status === 'solved';
}

/** A deal is easy if the solver wins it with one free cell, medium if with two, and hard otherwise. */
export async function difficultyOf(number: number, solve: Solve, signal?: AbortSignal): Promise<Difficulty> {
  if (await wins(number, 1, solve, signal)) return 'easy';
  return (await wins(number, 2, solve, signal)) ? 'medium' : 'hard';
}

/** Draws deals until the solver has won one with that many cells, at that difficulty. */
export async function findDeal(order: Order, draw: () => number, solve: Solve, signal?: AbortSignal): Promise<number> {
  for (;;) {
    const number = draw();
    const fits = !order.difficulty || (await difficultyOf(number, solve, signal)) === order.difficulty;
    if (fits && (await wins(number, order.variant, solve, signal))) return number;
  }
}
