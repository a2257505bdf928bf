import { isDate } from '../core/dates.js';
import type { Engine } from '../core/engine.js';
import { startOf } from '../formats/state.js';
import { gameIn, listGames, type SavedGame } from '../storage/games.js';
import type { LedgerCopy } from '../storage/ledger-merge.js';
import { Ledger } from '../storage/ledger.js';
import { type PastGame, pastGamesIn, readPast } from '../storage/past.js';
import { hasAnyPuzzles, puzzlesIn, readPuzzles, type Puzzles } from '../storage/puzzles.js';
import { amount, listIn, textIn, type Fields } from '../storage/records.js';
import { formatResults, parseResults } from '../storage/result.js';
import { isSetting, type Settings } from '../storage/settings.js';
import type { Stores } from '../storage/stores.js';
import { earlierBestStreak } from '../storage/streak.js';
import { totalsIn } from '../storage/totals.js';
import { Game } from './game.js';

/*
 * Everything that a player has stored on a site, as one file:
 *
 *   { kind, version: 3, game, parts: [{ game, settings, games, past, wonBoards, puzzles?, ledgers }] }
 *   ledgers: [{ variant, rows, carried?, bestStreak }]
 *
 * The outer `game` is the one that wrote it. A file of version 1 is a single part, with `kind` and `version` in it.
 * Versions 1 and 2 have no `past` and no `bestStreak`.
 */
const KIND = 'solitaire-save';
const VERSION = 3;
const GAME_NAME = /^[a-z]{1,20}$/;
/** A page has only its own game's engine, so of the others it knows only that a variant is one digit. */
const VARIANTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const MAX_BACKUP_BYTES = 10_000_000;

/** Each is also the key of its text. */
export type BackupFault = `save-${'foreign' | 'other-game' | 'newer' | 'damaged' | 'no-room' | 'partial'}`;

/** All that is stored for one game. */
export interface Part {
  readonly game: string;
  readonly settings: Partial<Settings>;
  readonly games: readonly SavedGame[];
  readonly past: readonly PastGame[];
  readonly wonBoards: readonly string[];
  readonly puzzles?: Puzzles;
  readonly ledgers: readonly LedgerCopy[];
}

/** Whether a record's moves replay, as far as this engine can tell. */
const replays = (engine: Engine, game: string, record: SavedGame): boolean =>
  Boolean(game === engine.name ? Game.from(engine, record) : startOf(record.state));

function partOf(engine: Engine, stores: Stores, game: string): object {
  const { records, results, settings } = stores.storesOf(game);
  const unsaved = game === engine.name ? stores.tab.unsaved : [];
  const written = listGames(records).filter(({ id }) => !unsaved.some((each) => each.id === id));
  const games = [...unsaved, ...written].filter(
    (record) => record.state !== startOf(record.state)?.start && replays(engine, game, record),
  );
  const ledgers = VARIANTS.map((variant) => ({
    variant,
    rows: formatResults(results.all(variant)),
    carried: new Ledger(records, variant).balance()?.carried,
    bestStreak: results.totals(variant).bestStreak,
  }));
  const puzzles = readPuzzles(records);
  return {
    game,
    settings: settings.chosen(),
    ...(hasAnyPuzzles(puzzles) && { puzzles }),
    games,
    past: readPast(records),
    wonBoards: results.wonBoards(),
    ledgers: ledgers.filter(({ rows, carried }) => rows || carried),
  };
}

export function formatBackup(engine: Engine, stores: Stores): string {
  const parts = [...new Set([engine.name, ...stores.storedGames()])].map((game) => partOf(engine, stores, game));
  return `${JSON.stringify({ kind: KIND, version: VERSION, game: engine.name, parts })}\n`;
}

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function ledgerIn({ variant, rows, carried, bestStreak }: Fields): LedgerCopy | undefined {
  const results = parseResults(rows);
  const totals = isObject(carried) ? totalsIn(carried) : undefined;
  const isSound = formatResults(results) === rows && JSON.stringify(totals) === JSON.stringify(carried);
  const best = bestStreak === undefined ? earlierBestStreak(results, totals?.streak) : amount(bestStreak);
  return isSound && VARIANTS.includes(variant as number)
    ? { variant: variant as number, results, carried: totals, bestStreak: best }
    : undefined;
}

/**
 * Reads one game's part of a file; undefined if anything in it is damaged. Only the game that wrote the file could check
 * its own moves, so another game's records that do not replay are left out, not counted as damage.
 */
function partIn(
  engine: Engine,
  writer: unknown,
  { game, games, past, settings, ledgers, wonBoards = [], puzzles }: Fields,
): Part | undefined {
  if (typeof game !== 'string' || !GAME_NAME.test(game) || !isObject(settings)) return undefined;
  if (!Array.isArray(games) || !Array.isArray(ledgers) || !Array.isArray(wonBoards)) return undefined;
  const records = listIn(games).flatMap((fields) => gameIn(fields) ?? []);
  const part = {
    game,
    settings,
    games: records.filter((record) => replays(engine, game, record)),
    past: pastGamesIn(past),
    wonBoards: wonBoards.map(textIn),
    puzzles: isObject(puzzles) ? puzzlesIn(puzzles) : undefined,
    ledgers: listIn(ledgers).flatMap((fields) => ledgerIn(fields) ?? []),
  };
  const isWhole =
    (game === writer ? part.games : records).length === games.length &&
    listIn(games).every(({ daily }) => !daily || isDate(textIn(daily))) &&
    part.ledgers.length === ledgers.length &&
    JSON.stringify(part.puzzles) === JSON.stringify(puzzles) &&
    Object.entries(settings).every(([name, value]) => isSetting(name, value));
  return isWhole ? part : undefined;
}

export function parseBackup(engine: Engine, text: string): Part[] | BackupFault {
  let fields: Fields;
  try {
    fields = Object(JSON.parse(text.trim())) as Fields;
  } catch {
    return text.includes(KIND) ? 'save-damaged' : 'save-foreign';
  }
  if (fields.kind !== KIND) return 'save-foreign';
  if (Number(fields.version) > VERSION) return 'save-newer';
  if (!GAME_NAME.test(textIn(fields.game))) return 'save-other-game';
  const given = fields.version === 1 ? [fields] : listIn(fields.parts);
  const parts = given.flatMap((part) => partIn(engine, fields.game, part) ?? []);
  return parts.length && parts.length === given.length ? parts : 'save-damaged';
}
