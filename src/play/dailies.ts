import { dateOf, dayOf } from '../core/dates.js';

/** Whether the daily deal of a date has been won, on whatever day. */
export type IsWon = (date: string) => boolean;

/** The days in a row that are won, up to today; or up to yesterday, while today is still open. */
export function streakOf(today: string, isWon: IsWon): number {
  const last = dayOf(today) - (isWon(today) ? 0 : 1);
  let days = 0;
  while (isWon(dateOf(last - days))) days++;
  return days;
}
