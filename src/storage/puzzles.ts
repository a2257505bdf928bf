import { amount, type Fields, type Records, textIn } from './records.js';

/** How a player has done at puzzles. It is kept apart from the games' statistics. */
export interface Puzzles {
  /** How many new puzzles in a row were solved at the first try. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The numbers of the latest puzzles that were solved, and of those that had a wrong answer or a hint. */
  readonly solved: readonly number[];
  readonly missed: readonly number[];
  /** The state strings of the player's latest lost games, each up to the move that lost it. The oldest is first. */
  readonly mistakes: readonly string[];
}

const NAME = 'puzzles';
const NUMBERS_KEPT = 1000;
const MISTAKES_KEPT = 20;

const latest = <Item>(most: number, value: unknown, read: (item: unknown) => Item): Item[] =>
  [...new Set(Array.isArray(value) ? value.map(read) : [])].filter(Boolean).slice(-most);

export const puzzlesIn = (fields: Fields): Puzzles => ({
  streak: amount(fields.streak),
  bestStreak: Math.max(amount(fields.streak), amount(fields.bestStreak)),
  solved: latest(NUMBERS_KEPT, fields.solved, amount),
  missed: latest(NUMBERS_KEPT, fields.missed, amount),
  mistakes: latest(MISTAKES_KEPT, fields.mistakes, textIn),
});

export const readPuzzles = (records: Records): Puzzles => puzzlesIn(records.read(NAME) ?? {});

/** False if storage fails. */
function change(records: Records, changed: (puzzles: Puzzles) => Partial<Puzzles>): boolean {
  const puzzles = readPuzzles(records);
  return records.write(NAME, puzzlesIn({ ...puzzles, ...changed(puzzles) }));
}

/** Only the first answer to a puzzle bears on the streak. */
export const noteAnswer = (records: Records, number: number, list: 'solved' | 'missed'): boolean =>
  change(records, (puzzles) => {
    const isFirst = !puzzles.solved.includes(number) && !puzzles.missed.includes(number);
    const streak = list === 'solved' ? puzzles.streak + 1 : 0;
    return { [list]: [...puzzles[list], number], ...(isFirst && { streak }) };
  });

export const keepMistake = (records: Records, state: string): boolean =>
  change(records, ({ mistakes }) => ({ mistakes: [...mistakes, state] }));

export const dropMistake = (records: Records, state: string): boolean =>
  change(records, ({ mistakes }) => ({ mistakes: mistakes.filter((each) => each !== state) }));

/** Adds those of a backup. Its streak stands only where no puzzle has been answered yet. */
export const mergePuzzles = (records: Records, other: Puzzles): boolean =>
  change(records, ({ streak, bestStreak, solved, missed, mistakes }) => ({
    streak: solved.length || missed.length ? streak : other.streak,
    bestStreak: Math.max(bestStreak, other.bestStreak),
    solved: [...other.solved, ...solved],
    missed: [...other.missed, ...missed],
    mistakes: [...other.mistakes, ...mistakes],
  }));

export const hasAnyPuzzles = ({ solved, missed, mistakes }: Puzzles): boolean =>
  solved.length + missed.length + mistakes.length > 0;
