import { amount, type Fields } from './records.js';
import type { Result } from './result.js';

const NAMES = ['played', 'won', 'streak', 'bestStreak', 'bestTime', 'fewestMoves'] as const;

/** `bestTime` (ms) and `fewestMoves` are 0 until there is a record. */
export type Totals = Readonly<Record<(typeof NAMES)[number], number>>;

export const totalsIn = (fields: Fields): Totals =>
  Object.fromEntries(NAMES.map((name) => [name, amount(fields[name])])) as Totals;

const lower = (record: number, value: number): number => Math.min(record || Infinity, Math.max(value, 1));

/** The totals after one more result. A win with help, or from someone else's moves, sets no record. */
export function count(totals: Totals, { played, win }: Result): Totals {
  if (!win) return played ? { ...totals, played: totals.played + 1 } : { ...totals, streak: 0 };
  const isOwn = !win.assisted && !win.imported;
  return {
    played: totals.played + Number(played),
    won: totals.won + 1,
    streak: totals.streak + 1,
    bestStreak: Math.max(totals.bestStreak, totals.streak + 1),
    bestTime: isOwn ? lower(totals.bestTime, win.elapsed) : totals.bestTime,
    fewestMoves: isOwn ? lower(totals.fewestMoves, win.moveCount) : totals.fewestMoves,
  };
}
