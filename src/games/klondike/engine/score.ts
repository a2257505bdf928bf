import { STOCK } from '../../../core/stock/columns.js';
import { HOME, isFoundation, WASTE } from './position.js';
import type { Step } from './rules.js';

const POINTS = { home: 10, fromWaste: 5, turned: 5, fromHome: -15, passInDraw1: -100, passInDraw3: -20 };
const FREE_PASSES_IN_DRAW_3 = 2;

/** The untimed score of Windows, after these steps from the start. */
export function score(steps: readonly Step[]): number {
  let passes = 0;
  const pointsFor = ({ move: { from, to }, position, turned }: Step): number => {
    if (to === STOCK)
      return position.draw === 1 ? POINTS.passInDraw1 : ++passes > FREE_PASSES_IN_DRAW_3 ? POINTS.passInDraw3 : 0;
    const moved =
      to === HOME ? POINTS.home : from === WASTE ? POINTS.fromWaste : isFoundation(from) ? POINTS.fromHome : 0;
    return moved + (turned ? POINTS.turned : 0);
  };
  return steps.reduce((total, step) => Math.max(total + pointsFor(step), 0), 0);
}
