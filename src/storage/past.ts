import { amount, type Fields, listIn, type Records, textIn } from './records.js';

/** A game that was finished or given up, kept so that it can be reviewed. */
export interface PastGame {
  readonly id: string;
  readonly state: string;
  /** The indexes of the moves that the player did not choose. */
  readonly excused: readonly number[];
  /** In a game that is proved lost: the move count after the move that lost it, and the key of any habit that the move shows. */
  readonly lostAt?: number;
  readonly habit?: string;
}

const NAME = 'past';
export const PAST_GAMES_KEPT = 50;

export const pastGamesIn = (list: unknown): PastGame[] =>
  listIn(list).map(({ id, state, excused, lostAt, habit }: Fields) => ({
    id: textIn(id),
    state: textIn(state),
    excused: Array.isArray(excused) ? excused.map(amount) : [],
    lostAt: amount(lostAt) || undefined,
    habit: textIn(habit) || undefined,
  }));

/** The oldest first. */
export const readPast = (records: Records): PastGame[] => pastGamesIn(records.read(NAME)?.games);

/** Keeps the latest games of a list. Of two with one id, the later stands. False if storage fails. */
export function writePast(records: Records, games: readonly PastGame[]): boolean {
  const latest = games.filter((game) => game === games.findLast(({ id }) => id === game.id));
  return records.write(NAME, { games: latest.slice(-PAST_GAMES_KEPT) });
}
