import { amount, listIn, type Records, textIn } from './records.js';

/** What is left of a game that was played to its end. It tells a return that the games saved before it are older. */
export interface Ended {
  /** The state string of its start. */
  readonly state: string;
  /** When it ended, by the clock of a saved game's `saved`. */
  readonly saved: number;
  readonly difficulty?: string;
}

const NAME = 'ended';

/** The latest first. */
export const readEnded = (records: Records): Ended[] =>
  listIn(records.read(NAME)?.games).map(({ state, saved, difficulty }) => ({
    state: textIn(state),
    saved: amount(saved),
    difficulty: textIn(difficulty) || undefined,
  }));

export const writeEnded = (records: Records, games: readonly Ended[]): boolean => records.write(NAME, { games });
