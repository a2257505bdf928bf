import type { Step } from '../../../core/engine.js';
import { hiddenCount, HOME, isFoundation, STOCK, WASTE } from '../../../core/position.js';
import type { Position } from './position.js';

const POINTS = { home: 10, fromWaste: 5, turned: 5, fromHome: -15, passInDraw1: -100, passInDraw3: -20 };
const FREE_PASSES_IN_DRAW_3 = 3;

/** The untimed score of Windows, after these steps from the start. */
export function score(start: Position, steps: readonly Step<Position>[]): number {
  let passes = 0;
  const pointsFor = ({ move: { from, to }, position }: Step<Position>, before: Position): number => {
    if (to === STOCK)
      return position.draw === 1 ? POINTS.passInDraw1 : ++passes > FREE_PASSES_IN_DRAW_3 ? POINTS.passInDraw3 : 0;
    const moved =
      to === HOME ? POINTS.home : from === WASTE ? POINTS.fromWaste : isFoundation(from) ? POINTS.fromHome : 0;
    return moved + POINTS.turned * (hiddenCount(before) - hiddenCount(position));
  };
  return steps.reduce(
    (total, step, index) => Math.max(total + pointsFor(step, steps[index - 1]?.position ?? start), 0),
    0,
  );
}
