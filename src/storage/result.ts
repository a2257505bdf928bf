/*
 * What is known of one game's outcome, and its form as text. A row is a capital letter, which holds the flags, and
 * then numbers in base 36:
 *
 *   <flags><id>.<deal>.<seconds after the row before>[.<moves>.<milliseconds>.<day>[.<score>]]
 *
 * A row with no flag at all ends the streak.
 */
const ROW = /([A-P])([a-z\d]+)((?:\.[a-z\d]{1,10}){2,6})/g;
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
  /** Orders the results: seconds since 1970, but always after the result before. */
  readonly at: number;
  readonly played: boolean;
  readonly win?: Win;
}

/** What every row of this game's contains. */
export const keyOf = ({ id, deal }: Pick<Result, 'id' | 'deal'>): string => `${id}.${deal.toString(RADIX)}.`;

/** One result for each game, oldest first. A game stands where it was first won. */
export function merge(results: readonly Result[]): Result[] {
  const games = new Map<string, Result>();
  const inOrder = (list: Iterable<Result>): Result[] => [...list].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  for (const result of inOrder(results)) {
    const known = games.get(keyOf(result)) ?? result;
    games.set(keyOf(result), { ...(known.win || !result.win ? known : result), played: known.played || result.played });
  }
  return inOrder(games.values());
}

/** The results must be in order. */
export function formatResults(results: readonly Result[]): string {
  const rows = results.map((result, index) => {
    const { at, played, win } = result;
    const winFlags = win ? WON | (win.assisted ? ASSISTED : 0) | (win.imported ? IMPORTED : 0) : 0;
    const letter = String.fromCharCode(FIRST_LETTER + (played ? PLAYED : 0) + winFlags);
    const numbers = [at - (results[index - 1]?.at ?? 0)];
    if (win) numbers.push(win.moveCount, win.elapsed, win.day);
    if (win?.score) numbers.push(win.score);
    return letter + keyOf(result) + numbers.map((number) => number.toString(RADIX)).join('.');
  });
  return rows.join('');
}

/** All results, or those of one deal. Whatever is not a row is passed over. */
export function parseResults(text: unknown, only?: number): Result[] {
  if (typeof text !== 'string' || (only && !text.includes(`.${only.toString(RADIX)}.`))) return [];
  let at = 0;
  return [...text.matchAll(ROW)].flatMap(([, letter, id, digits]) => {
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
    return only && deal !== only ? [] : { id, deal, at, played: has(PLAYED), win };
  });
}
