import { amount, type Fields } from './records.js';
import type { Result } from './result.js';

const NAMES = ['played', 'won', 'streak', 'bestStreak', 'bestTime', 'fewestMoves'] as const;

/** `bestTime` (ms) and `fewestMoves` are 0 until there is a record. */
export type Totals = Readonly<Record<(typeof NAMES)[number], number>>;

/** The totals that can be kept up one result at a time. */
export type Counts = Omit<Totals, 'streak' | 'bestStreak'>;

export const totalsIn = (fields: Fields): Totals =>
  Object.fromEntries(NAMES.map((name) => [name, amount(fields[name])])) as Totals;

export function countsIn(fields: Fields): Counts {
  const { played, won, bestTime, fewestMoves } = totalsIn(fields);
  return { played, won, bestTime, fewestMoves };
}

const lower = (record: number, value: number): number => Math.min(record || Infinity, Math.max(value, 1));

/** The counts after one more result. A win with help, or from someone else's moves, sets no record. */
export function count(counts: Counts, { played, win }: Result): Counts {
  const isOwn = win && !win.assisted && !win.imported;
  return {
    played: counts.played + Number(played),
    won: counts.won + Number(Boolean(win)),
    bestTime: isOwn ? lower(counts.bestTime, win.elapsed) : counts.bestTime,
    fewestMoves: isOwn ? lower(counts.fewestMoves, win.moveCount) : counts.fewestMoves,
  };
}
