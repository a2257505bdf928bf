import { localDate } from '../core/dates.js';
import type { Origin, Rules } from '../core/rules.js';

const DAILY = /^\s*daily(?::(.*))?$/i;

export const today = (): string => localDate(Date.now());

export const dailyOrigin = (rules: Rules, daily: string, variant: number): Origin => ({
  ...rules.originOf(rules.dailyDeal(daily, variant), variant),
  daily,
});

/** Reads a deal as a site or a player names it: a number, `daily` for today's, or `daily:2027-01-31`. */
export function readDeal(rules: Rules, text: string | number, variant: number): Origin {
  const daily = DAILY.exec(String(text).trim());
  return daily ? dailyOrigin(rules, daily[1] ?? today(), variant) : rules.originOf(rules.parseDeal(text), variant);
}
