import { checkDeal } from './deal.js';

const LAST_CLASSIC_DEAL = 99_999;
const IMPOSSIBLE_DEAL = 11_982;
const WINNABLE_DEALS = LAST_CLASSIC_DEAL - 1;

/** Shares no factor with WINNABLE_DEALS, so daily deals do not repeat for 273 years. Changing it changes them all. */
const DAILY_STRIDE = 61_803;
const DAY_MS = 86_400_000;

/** Digits, alone or in groups of three with one kind of separator, after an optional number sign. */
const TYPED_NUMBER = /^(?:#|№|no\.?)?\s*(\d+|\d{1,3}([\s,'’])\d{3}(?:\2\d{3})*)$/i;

/** Reads a deal number as people write it: `617`, `#617`, `№ 11 982`, `11,982`. */
export function parseDealNumber(text: string | number): number {
  const digits = TYPED_NUMBER.exec(String(text).trim())?.[1].replace(/\D/g, '');
  const number = Number(digits);
  checkDeal(number);
  return number;
}

const winnableDeal = (index: number): number => index + (index + 1 < IMPOSSIBLE_DEAL ? 1 : 2);

/** Spreads a fraction in [0, 1) over deals 1 to 99,999, leaving out the impossible one. */
export const randomDeal = (fraction: number): number => winnableDeal(Math.floor(fraction * WINNABLE_DEALS));

/** The deal of a date in the local calendar. */
export function dailyDeal(date: Date): number {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return winnableDeal(Math.abs(day * DAILY_STRIDE) % WINNABLE_DEALS);
}
