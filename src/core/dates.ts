/* A date is a text such as `2027-01-31`, in no time zone. A day is the same as a count from 1970-01-01. */
import { excerpt, FreecellError } from './errors.js';

const DAY_MS = 86_400_000;

export const WEEK = 7;
/** Any Monday, as a day. */
const MONDAY = 4;

export const mondayOf = (day: number): number => day - ((((day - MONDAY) % WEEK) + WEEK) % WEEK);

export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export function isDate(text: string): boolean {
  const day = Date.parse(text) / DAY_MS;
  return Number.isInteger(day) && dateOf(day) === text;
}

/** Throws `bad-deal` for anything but a date that exists. */
export function dayOf(date: string): number {
  if (isDate(date)) return Date.parse(date) / DAY_MS;
  throw new FreecellError('bad-deal', 'A daily deal’s date is written as 2027-01-31.', { text: excerpt(String(date)) });
}

/** The date that the local calendar shows at a time. */
export function localDate(time: number): string {
  const local = new Date(time);
  return dateOf(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY_MS);
}
