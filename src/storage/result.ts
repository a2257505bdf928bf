/*
 * What is known of one game's outcome, and its form as text. A row is a capital letter, which holds the flags, and
 * then numbers in base 36:
 *
 *   <flags><id>.<deal>.<seconds after the row before>[.<moves>.<milliseconds>.<day>[.<score>]]
 *   [-<seconds since it was begun>][:<day of the daily deal>][=<par>]
 */
const ROW =
  /([A-P])([a-z\d]+)((?:\.[a-z\d]{1,10}){2,6})(?:-([a-z\d]{1,10}))?(?::(-?[a-z\d]{1,4}))?(?:=([a-z\d]{1,4}))?/g;
const FIRST_LETTER = 'A'.charCodeAt(0);
const [PLAYED, WON, ASSISTED, IMPORTED] = [1, 2, 4, 8];
/** In the year 9999, past which a date has another form. */
const LAST_DAY = 2_932_896;
const RADIX = 36;

export interface Win {
  readonly moveCount: number;
  readonly elapsed: number;
  /** In the player's calendar: see core/dates.ts. */
  readonly day: number;
  /** Only in a game that keeps one, and only above 0. */
  readonly score?: number;
  readonly assisted: boolean;
  readonly imported: boolean;
}

export interface Result {
  /** The game's id. With the deal, it tells two reports of one game from two games. */
  readonly id: string;
  readonly deal: number;
  /** When it was won, or else begun: in seconds since 1970, but always after the result before. */
  readonly at: number;
  /** For a game that is won, the `at` that it had when it was begun. */
  readonly begun?: number;
  /** The day whose daily deal it is. */
  readonly daily?: number;
  /** For a game that is won, its par as it was first worked out. */
  readonly par?: number;
  readonly played: boolean;
  readonly win?: Win;
}

/** What every row of this game's contains. */
export const keyOf = ({ id, deal }: Pick<Result, 'id' | 'deal'>): string => `${id}.${deal.toString(RADIX)}.`;

/** Two reports of one game as one. */
function joined(earlier: Result, later: Result): Result {
  return {
    ...(earlier.win || !later.win ? earlier : later),
    played: earlier.played || later.played,
    begun: Math.min(earlier.begun ?? earlier.at, later.begun ?? later.at),
    daily: earlier.daily ?? later.daily,
    par: earlier.par ?? later.par,
  };
}

/** Whether a report of a game says anything that is not `known` of it. */
export const isNews = (result: Result, known?: Result): boolean =>
  !known || (['win', 'daily', 'par'] as const).some((name) => result[name] !== undefined && known[name] === undefined);

/** One result for each game, oldest first. A game stands where it was first won. */
export function merge(results: readonly Result[]): Result[] {
  const games = new Map<string, Result>();
  const inOrder = (list: Iterable<Result>): Result[] => [...list].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  for (const result of inOrder(results)) {
    const known = games.get(keyOf(result));
    games.set(keyOf(result), known ? joined(known, result) : result);
  }
  return inOrder(games.values());
}

const marked = (mark: string, number?: number): string => (number === undefined ? '' : mark + number.toString(RADIX));

/** The results must be in order. */
export function formatResults(results: readonly Result[]): string {
  const rows = results.map((result, index) => {
    const { at, begun = at, played, win, daily, par } = result;
    const winFlags = win ? WON | (win.assisted ? ASSISTED : 0) | (win.imported ? IMPORTED : 0) : 0;
    const letter = String.fromCharCode(FIRST_LETTER + (played ? PLAYED : 0) + winFlags);
    const numbers = [at - (results[index - 1]?.at ?? 0)];
    if (win) numbers.push(win.moveCount, win.elapsed, win.day);
    if (win?.score) numbers.push(win.score);
    const extras = marked('-', at - begun || undefined) + marked(':', daily) + marked('=', par);
    return letter + keyOf(result) + numbers.map((number) => number.toString(RADIX)).join('.') + extras;
  });
  return rows.join('');
}

/** All results, or those of one deal. Whatever is not a row is passed over. */
export function parseResults(text: unknown, only?: number): Result[] {
  if (typeof text !== 'string' || (only && !text.includes(`.${only.toString(RADIX)}.`))) return [];
  let at = 0;
  return [...text.matchAll(ROW)].flatMap(([, letter, id, digits, ...extras]) => {
    const has = (flag: number): boolean => Boolean((letter.charCodeAt(0) - FIRST_LETTER) & flag);
    const numbers = digits.slice(1).split('.');
    const [deal, wait, moveCount = 0, elapsed = 0, day = 0, score] = numbers.map((number) => parseInt(number, RADIX));
    const win = has(WON)
      ? {
          moveCount,
          elapsed,
          day: Math.min(day, LAST_DAY),
          assisted: has(ASSISTED),
          imported: has(IMPORTED),
          ...(score ? { score } : {}),
        }
      : undefined;
    at += wait;
    if (only && deal !== only) return [];
    const [age, daily, par] = extras.map((extra) => (extra ? parseInt(extra, RADIX) : undefined));
    return { id, deal, at, begun: age && at - age, daily, par, played: has(PLAYED), win };
  });
}
