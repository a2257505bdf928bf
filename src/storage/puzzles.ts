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
  /** The number of the puzzle that the run set last. */
  readonly open?: number;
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
  open: amount(fields.open) || undefined,
});

export const readPuzzles = (records: Records): Puzzles => puzzlesIn(records.read(NAME) ?? {});

/** Gives the fields that are to change. */
export type PuzzlesChange = (puzzles: Puzzles) => Partial<Puzzles>;

/** False if storage fails. */
export function changePuzzles(records: Records, change: PuzzlesChange): boolean {
  const puzzles = readPuzzles(records);
  return records.write(NAME, puzzlesIn({ ...puzzles, ...change(puzzles) }));
}

/** Only the first answer to a puzzle bears on the streak. */
export const withAnswer =
  (number: number, list: 'solved' | 'missed'): PuzzlesChange =>
  (puzzles) => {
    const isFirst = !puzzles.solved.includes(number) && !puzzles.missed.includes(number);
    const streak = list === 'solved' ? puzzles.streak + 1 : 0;
    return { [list]: [...puzzles[list], number], ...(isFirst && { streak }) };
  };

/** Adds the puzzles of a backup. The backup's streak is taken only if no puzzle has been answered here yet. */
export const mergePuzzles = (records: Records, other: Puzzles): boolean =>
  changePuzzles(records, ({ streak, bestStreak, solved, missed, mistakes }) => ({
    streak: solved.length || missed.length ? streak : other.streak,
    bestStreak: Math.max(bestStreak, other.bestStreak),
    solved: [...other.solved, ...solved],
    missed: [...other.missed, ...missed],
    mistakes: [...other.mistakes, ...mistakes],
  }));

export const hasAnyPuzzles = ({ solved, missed, mistakes }: Puzzles): boolean =>
  solved.length + missed.length + mistakes.length > 0;
