import type { Result } from './result.js';
import type { Totals } from './totals.js';

export type Streaks = Pick<Totals, 'streak' | 'bestStreak'>;

/** Formats 2 and 3 wrote a row with no game in it wherever a streak ended. */
const endsStreak = ({ played, win }: Result): boolean => !played && !win;

/** The beginning and any win of each game, in the order in which they happened. */
const eventsOf = (results: readonly Result[]): { at: number; game: Result; isWin: boolean }[] =>
  results
    .filter((result) => !endsStreak(result))
    .flatMap((game) => [
      { at: game.begun ?? game.at, game, isWin: false },
      ...(game.win ? [{ at: game.at, game, isWin: true }] : []),
    ])
    .sort((a, b) => a.at - b.at);

/**
 * The streak is the number of wins since the latest game that was begun and is still not won, leaving out the newest game
 * begun. The best streak is the most that this has ever been. `carried` is the streak that storage format 1 had reached.
 */
export function streaksOf(results: readonly Result[], carried = 0): Streaks {
  const notWon: { game: Result; winsBefore: number }[] = [];
  let newest: Result | undefined;
  let wins = results.some(endsStreak) ? 0 : carried;
  let [streak, bestStreak] = [wins, wins];
  for (const { game, isWin } of eventsOf(results)) {
    if (isWin) {
      wins++;
      notWon.splice(
        notWon.findLastIndex((each) => each.game === game),
        1,
      );
    } else {
      newest = game;
      notWon.push({ game, winsBefore: wins });
    }
    streak = wins - (notWon.findLast((each) => each.game !== newest)?.winsBefore ?? 0);
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

/** The best streak as formats 2 and 3 counted it. Their backup files do not state it. */
export function earlierBestStreak(results: readonly Result[], carried = 0): number {
  let [streak, best] = [carried, carried];
  for (const result of results) {
    streak = endsStreak(result) ? 0 : streak + Number(Boolean(result.win));
    best = Math.max(best, streak);
  }
  return best;
}
