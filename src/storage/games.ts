import { isDate } from '../core/dates.js';
import type { Labels } from '../core/engine.js';
import type { MovesAndTime } from '../core/moves-and-time.js';
import { amount, type Fields, type Records, textIn } from './records.js';

/** The counts and flags that are saved with a game's moves. */
export interface Tally extends Labels {
  hintsUsed: number;
  undosUsed: number;
  /** The player saw solver advice. */
  assisted: boolean;
  /** The player saw advice after the win, which makes any other win of this game assisted. */
  reviewed: boolean;
  /** It began with moves that someone else may have made. */
  imported: boolean;
  /** The game has been counted as played, and its clock has started. */
  played: boolean;
  /** The game has been counted as won. */
  finished: boolean;
  /** The solver made most of the moves to the end, which does not count as a win. */
  watched?: boolean;
  /** All its moves were made on a page that had locked the deal. */
  locked?: boolean;
  /** The records that its win set. */
  records?: (typeof RECORDS)[number];
  /** It was paused when its page was last open. */
  paused?: boolean;
  /** The indexes of the moves that the game made for the player. */
  auto?: number[];
  /** The indexes of the moves that the solver made, or that came with someone's solution. */
  solverMoves?: number[];
  /** The score to beat, from a link. */
  challenge?: MovesAndTime;
}

export interface SavedGame extends Readonly<Tally> {
  readonly id: string;
  /** A state string of the whole line, undone moves included. */
  readonly state: string;
  /** How many of those moves stand played. */
  readonly cursor: number;
  readonly elapsed: number;
  /** When it last moved, in ms since 1970, but always after any game that moved before it. */
  readonly saved: number;
}

const RECORDS = ['moves', 'time', 'both'] as const;
const PREFIX = 'game:';
const CLOCK = 'clock';

const ID = /^[a-z\d]+$/;
/** Unfinished games, beside the one in hand. */
export const GAMES_KEPT = 500;

function scoreIn(value: unknown): MovesAndTime | undefined {
  const { moveCount, elapsed, assisted } = Object(value) as Fields;
  return value ? { moveCount: amount(moveCount), elapsed: amount(elapsed), assisted: assisted === true } : undefined;
}

export const tallyIn = (fields: Fields): Tally => ({
  hintsUsed: amount(fields.hintsUsed),
  undosUsed: amount(fields.undosUsed),
  assisted: fields.assisted === true,
  reviewed: fields.reviewed === true,
  paused: fields.paused === true,
  imported: fields.imported === true,
  played: fields.played === true,
  finished: fields.finished === true,
  watched: fields.watched === true || undefined,
  locked: fields.locked === true || undefined,
  records: RECORDS.find((each) => each === fields.records),
  difficulty: textIn(fields.difficulty) || undefined,
  random: fields.random === true || undefined,
  daily: [textIn(fields.daily)].find(isDate),
  auto: Array.isArray(fields.auto) ? fields.auto.map(amount) : undefined,
  solverMoves: Array.isArray(fields.solverMoves) ? fields.solverMoves.map(amount) : undefined,
  challenge: scoreIn(fields.challenge),
});

/** Null unless the fields are those of a game. Its moves are not checked until it is opened. */
export function gameIn(fields: Fields): SavedGame | null {
  const [id, state] = [fields.id, fields.state].map(textIn);
  const [cursor, elapsed, saved] = [fields.cursor, fields.elapsed, fields.saved].map(amount);
  return state && ID.test(id) ? { ...tallyIn(fields), id, state, cursor, elapsed, saved } : null;
}

/** Null if there is no such game, and undefined if its record is unreadable. */
export function readGame(records: Records, id: string): SavedGame | null | undefined {
  const fields = records.read(PREFIX + id);
  return fields && gameIn({ ...fields, id });
}

/** The latest first. */
export const listGames = (records: Records): SavedGame[] =>
  (records.names(PREFIX) ?? [])
    .flatMap((name) => readGame(records, name.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.saved - a.saved);

export const removeGame = (records: Records, id: string): boolean => records.write(PREFIX + id, undefined);

export const countGames = (records: Records): number => records.names(PREFIX)?.length ?? 0;

export const writeGame = (records: Records, { id, ...fields }: SavedGame): boolean =>
  records.write(PREFIX + id, fields);

/** Gives the time to store in `saved`. It never goes back, though the computer's clock may. */
export function nextTime(records: Records, now: number): number {
  const last = amount(records.read(CLOCK)?.time) || (listGames(records).at(0)?.saved ?? 0);
  const time = Math.max(now, last + 1);
  records.write(CLOCK, { time });
  return time;
}
