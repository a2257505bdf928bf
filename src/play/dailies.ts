import { dateOf, dayOf } from '../core/dates.js';
import { dailyDealOf, type Engine } from '../core/engine.js';
import { memoizeLast } from '../core/memoize.js';
import { bestWins, type WonDeal } from '../storage/best-wins.js';
import type { Result } from '../storage/result.js';

/** The best win of a date's deal, on whatever day it was made. */
export type WinOn = (date: string) => WonDeal | undefined;

export const dailyWins = memoizeLast((engine: Engine, results: readonly Result[], variant: number): WinOn => {
  const wins = new Map(bestWins(results).map((win) => [win.deal, win]));
  return (date) => (wins.size ? wins.get(dailyDealOf(engine, date, variant)) : undefined);
});

/** The days in a row that are won, up to today; or up to yesterday, while today is still open. */
export function streakOf(today: string, isWon: (date: string) => unknown): number {
  const last = dayOf(today) - (isWon(today) ? 0 : 1);
  let days = 0;
  while (isWon(dateOf(last - days))) days++;
  return days;
}
