import { dateOf } from '../core/dates.js';
import type { Result } from './result.js';

/** A deal's best win. */
export interface WonDeal {
  readonly deal: number;
  readonly moveCount: number;
  /** In milliseconds. */
  readonly elapsed: number;
  /** In the player's calendar, as `2027-01-31`. */
  readonly date: string;
  /** With the solver's help, or from imported moves. */
  readonly assisted: boolean;
}

/** A win without help is better than any with it; then fewer moves are, and then less time. */
const compare = (a: WonDeal, b: WonDeal): number =>
  Number(a.assisted) - Number(b.assisted) || a.moveCount - b.moveCount || a.elapsed - b.elapsed;

/** One for each deal, in the order that the deals were first won. */
export function bestWins(results: readonly Result[]): WonDeal[] {
  const best = new Map<number, WonDeal>();
  for (const { deal, win } of results) {
    if (!win) continue;
    const { moveCount, elapsed, day, assisted, imported } = win;
    const won = { deal, moveCount, elapsed, date: dateOf(day), assisted: assisted || imported };
    if (compare(won, best.get(deal) ?? won) < 0 || !best.has(deal)) best.set(deal, won);
  }
  return [...best.values()];
}
