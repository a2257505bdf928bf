import { amount, type Shelf } from './shelf.js';

const FIELDS = ['played', 'won', 'streak', 'bestStreak', 'bestTime', 'fewestMoves'] as const;

/** `bestTime` (ms) and `fewestMoves` are 0 until there is a record. */
export type Statistics = Readonly<Record<(typeof FIELDS)[number], number>>;

export interface Score {
  readonly moveCount: number;
  readonly elapsed: number;
}

const recordOf = (cells: number): string => `statistics:${cells}`;

export function readStatistics(shelf: Shelf, cells: number): Statistics {
  const fields = shelf.read(recordOf(cells));
  return Object.fromEntries(FIELDS.map((name) => [name, amount(fields[name])])) as Statistics;
}

/** Reads just before it writes, so that what another tab has counted is kept. */
function update(shelf: Shelf, cells: number, change: (now: Statistics) => Partial<Statistics>): void {
  const now = readStatistics(shelf, cells);
  shelf.write(recordOf(cells), { ...now, ...change(now) });
}

export const countPlayed = (shelf: Shelf, cells: number): void =>
  update(shelf, cells, ({ played }) => ({ played: played + 1 }));

export const endStreak = (shelf: Shelf, cells: number): void => update(shelf, cells, () => ({ streak: 0 }));

const lower = (record: number, value?: number): number =>
  value === undefined ? record : Math.min(record || Infinity, Math.max(value, 1));

/** A win without a `score` counts, but sets no record. */
export const countWin = (shelf: Shelf, cells: number, score?: Score): void =>
  update(shelf, cells, (now) => ({
    // A reset in the middle of the game has taken away its count as played.
    played: Math.max(now.played, now.won + 1),
    won: now.won + 1,
    streak: now.streak + 1,
    bestStreak: Math.max(now.bestStreak, now.streak + 1),
    bestTime: lower(now.bestTime, score?.elapsed),
    fewestMoves: lower(now.fewestMoves, score?.moveCount),
  }));

export const resetStatistics = (shelf: Shelf, cells: number): void => shelf.write(recordOf(cells));
