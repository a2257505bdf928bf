import { deal } from '../engine/deal.js';
import { MAX_CELLS } from '../engine/position.js';
import type { Solve } from './oracle.js';

export type Difficulty = 'easy' | 'medium' | 'hard';

/** A fixed budget keeps the measure quick and repeatable. */
const NODE_LIMIT = 200_000;
/** By the fewest cells with which the solver wins. */
const LEVELS: readonly Difficulty[] = ['easy', 'easy', 'medium', 'hard', 'hard'];

async function wins(number: number, cells: number, solve: Solve, signal?: AbortSignal): Promise<boolean> {
  const { status } = await solve(deal(number, { cells }), { goal: 'first', nodeLimit: NODE_LIMIT, signal });
  return status === 'solved';
}

/** The fewest free cells with which the solver wins a deal within its budget; nothing if four are not enough. */
export async function fewestCells(number: number, solve: Solve, signal?: AbortSignal): Promise<number | undefined> {
  for (let cells = 0; cells <= MAX_CELLS; cells++) if (await wins(number, cells, solve, signal)) return cells;
  return undefined;
}

export async function difficultyOf(
  number: number,
  solve: Solve,
  signal?: AbortSignal,
): Promise<Difficulty | undefined> {
  const cells = await fewestCells(number, solve, signal);
  return cells === undefined ? undefined : LEVELS[cells];
}

export interface Order {
  readonly cells: number;
  readonly difficulty?: Difficulty;
}

/** Draws deals until the solver has won one with that many cells, at that difficulty. */
export async function findDeal(order: Order, draw: () => number, solve: Solve, signal?: AbortSignal): Promise<number> {
  for (;;) {
    const number = draw();
    const fits = !order.difficulty || (await difficultyOf(number, solve, signal)) === order.difficulty;
    if (fits && (await wins(number, order.cells, solve, signal))) return number;
  }
}
