import { localDate } from '../core/dates.js';
import type { Origin, Rules } from '../core/rules.js';

export const todaysDeal = (rules: Rules, variant: number): Origin =>
  rules.originOf(rules.dailyDeal(localDate(Date.now()), variant), variant);

/** Reads a deal as a site or a player names it: a number, or `daily`. */
export const readDeal = (rules: Rules, text: string | number, variant: number): Origin =>
  String(text).trim().toLowerCase() === 'daily'
    ? todaysDeal(rules, variant)
    : rules.originOf(rules.parseDeal(text), variant);
