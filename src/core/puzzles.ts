/* Puzzles by their numbers. */
import { dayOf } from './dates.js';
import { FreecellError } from './errors.js';

export const LAST_PUZZLE = 10_000_000;
export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

export const dailyPuzzle = (date: string): number => dayOf(date);

export function checkPuzzle(number: number): number {
  if (Number.isInteger(number) && number >= 1 && number <= LAST_PUZZLE) return number;
  throw new FreecellError(
    'bad-puzzle',
    `A puzzle’s number is a whole number from 1 to ${LAST_PUZZLE.toLocaleString('en')}.`,
  );
}
