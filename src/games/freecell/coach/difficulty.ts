import { DEAL_CHECK, type Difficulty } from '../../../coach/strategy.js';
import { dealOf } from '../engine/deal.js';
import { solve } from '../solver/index.js';

/** A deal is easy if the solver wins it with one free cell, medium if with two, and hard otherwise. */
export async function difficultyOf(number: number, _cells?: number, signal?: AbortSignal): Promise<Difficulty> {
  const winsWith = async (cells: number): Promise<boolean> =>
    (await solve(dealOf(number, cells), { ...DEAL_CHECK, signal })).status === 'solved';
  return (await winsWith(1)) ? 'easy' : (await winsWith(2)) ? 'medium' : 'hard';
}
