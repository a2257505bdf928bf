import { dayOf } from '../../../core/dates.js';
import { readNumber } from '../../../core/numbers.js';
import { checkDeal } from './deal.js';

const LAST_CLASSIC_DEAL = 99_999;
const IMPOSSIBLE_DEAL = 11_982;
const WINNABLE_DEALS = LAST_CLASSIC_DEAL - 1;

/** Shares no factor with WINNABLE_DEALS, so daily deals do not repeat for 273 years. Changing it changes them all. */
const DAILY_STRIDE = 61_803;

/** Reads a deal number as people write it. */
export function parseDealNumber(text: string | number): number {
  const number = readNumber(text);
  checkDeal(number);
  return number;
}

/** All that there are in the first million. */
const IMPOSSIBLE_DEALS = [IMPOSSIBLE_DEAL, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948];

export const isImpossible = (number: number): boolean => IMPOSSIBLE_DEALS.includes(number);

const winnableDeal = (index: number): number => index + (index + 1 < IMPOSSIBLE_DEAL ? 1 : 2);

/** Spreads a fraction in [0, 1) over deals 1 to 99,999, leaving out the impossible one. */
export const randomDeal = (fraction: number): number => winnableDeal(Math.floor(fraction * WINNABLE_DEALS));

/** The deal of a date such as `2027-01-31`. */
export const dailyDeal = (date: string): number => winnableDeal(Math.abs(dayOf(date) * DAILY_STRIDE) % WINNABLE_DEALS);
