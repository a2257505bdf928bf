/* A date is a text such as `2027-01-31`, in no time zone. A day is the same as a count from 1970-01-01. */
const DAY_MS = 86_400_000;

export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const dayOf = (date: string): number => Date.parse(date) / DAY_MS;

/** The date that the local calendar shows at a time. */
export function localDate(time: number): string {
  const local = new Date(time);
  return dateOf(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate()) / DAY_MS);
}
