import { localDate } from '../core/dates.js';
import { dailyDealOf, type Engine, type Origin, originOf } from '../core/engine.js';
import { parseDeal } from '../formats/numbers.js';

const DAILY = /^\s*daily(?::(.*))?$/i;

export const today = (): string => localDate(Date.now());

export const dailyOrigin = (engine: Engine, daily: string, variant: number): Origin => ({
  ...originOf(engine, dailyDealOf(engine, daily, variant), variant),
  daily,
});

/** Reads a deal as a site or a player names it: a number, `daily` for today's, or `daily:2027-01-31`. */
export function readDeal(engine: Engine, text: string | number, variant: number): Origin {
  const daily = DAILY.exec(String(text).trim());
  return daily ? dailyOrigin(engine, daily[1] ?? today(), variant) : originOf(engine, parseDeal(engine, text), variant);
}
