import type { Difficulty, Order } from '../../../coach/strategy.js';
import { dealOf } from '../engine/deal.js';
import { solve } from '../solver/index.js';

/** A fixed budget keeps the measure quick and repeatable. */
const NODE_LIMIT = 200_000;

async function isSolved(number: number, cells: number, signal?: AbortSignal): Promise<boolean> {
  const { status } = await solve(dealOf(number, cells), { goal: 'first', nodeLimit: NODE_LIMIT, signal });
  return status === 'solved';
}

/** A deal is easy if the solver wins it with one free cell, medium if with two, and hard otherwise. */
export async function difficultyOf(number: number, signal?: AbortSignal): Promise<Difficulty> {
  if (await isSolved(number, 1, signal)) return 'easy';
  return (await isSolved(number, 2, signal)) ? 'medium' : 'hard';
}

export const fits = async (number: number, { variant, difficulty }: Order, signal?: AbortSignal): Promise<boolean> =>
  (!difficulty || (await difficultyOf(number, signal)) === difficulty) && isSolved(number, variant, signal);
