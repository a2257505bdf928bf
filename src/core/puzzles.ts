/* Puzzles by their numbers. */
import { dayOf } from './dates.js';
import { FreecellError } from './errors.js';

/** The puzzles up to this number are openings. Those above it have the themes in turn. */
const LAST_OPENING = 10_000_000;
const LAST_PUZZLE = 20_000_000;
const THEMES = ['endgame', 'column', 'home', 'cell'] as const;
/** The openings, and each theme. */
export const KINDS = 1 + THEMES.length;
export const PUZZLES_OF_A_KIND = (LAST_PUZZLE - LAST_OPENING) / THEMES.length;

export type Theme = (typeof THEMES)[number];

export const themeOf = (number: number): Theme | undefined =>
  number > LAST_OPENING ? THEMES[(number - LAST_OPENING - 1) % THEMES.length] : undefined;

/** The number of a puzzle, by its kind and its place among that kind, each from 0. */
export const puzzleOfKind = (kind: number, index: number): number =>
  kind ? LAST_OPENING + index * THEMES.length + kind : index + 1;
export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

export const dailyPuzzle = (date: string): number => puzzleOfKind(dayOf(date) % KINDS, dayOf(date) - 1);

export function checkPuzzle(number: number): number {
  if (Number.isInteger(number) && number >= 1 && number <= LAST_PUZZLE) return number;
  throw new FreecellError(
    'bad-puzzle',
    `A puzzle’s number is a whole number from 1 to ${LAST_PUZZLE.toLocaleString('en')}.`,
  );
}
