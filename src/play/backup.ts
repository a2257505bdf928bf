import type { Engine } from '../core/engine.js';
import { continues, startOf } from '../formats/state.js';
import { GAMES_KEPT, listGames, nextTime, removeGame, writeGame, type SavedGame } from '../storage/games.js';
import { absorb } from '../storage/ledger-merge.js';
import { readPast, writePast } from '../storage/past.js';
import { mergePuzzles } from '../storage/puzzles.js';
import { amount, type Fields, idFor, type Records } from '../storage/records.js';
import { keyOf } from '../storage/result.js';
import type { GameStores, Stores } from '../storage/stores.js';
import { parseBackup, type BackupFault, type Part } from './backup-file.js';

export interface Restored {
  readonly games: number;
  readonly wins: number;
  /** Unfinished games that there was no place for, short of dropping one that is here. */
  readonly leftOut: number;
}

/** Gives a test of whether a saved game's id has been won. It reads each variant's results once. */
function wonTest({ results }: GameStores): (game: SavedGame) => boolean {
  const boards = results.wonBoards();
  const wins = new Map<number, Set<string>>();
  return ({ id, state }) => {
    const { deal, variant = 0 } = startOf(state) ?? {};
    if (!deal) return boards.includes(id);
    if (!wins.has(variant))
      wins.set(
        variant,
        new Set(
          results
            .all(variant)
            .filter(({ win }) => win)
            .map(keyOf),
        ),
      );
    return Boolean(wins.get(variant)?.has(keyOf({ id, deal })));
  };
}

/**
 * Gives the record to write for a game from a backup, or undefined if that game is here already or has been won. If the
 * game here with the same id has other moves, the backup's game gets a new id, which is the same at every restore.
 */
function recordFor(
  game: SavedGame,
  here: ReadonlyMap<string, SavedGame>,
  isWon: (game: SavedGame) => boolean,
): SavedGame | undefined {
  if ([...here.values()].some(({ state }) => continues(state, game.state))) return undefined;
  for (let record = game; ; record = { ...game, id: idFor(record.id + game.state), played: false }) {
    const twin = here.get(record.id);
    if (!game.finished && isWon(record)) return undefined;
    if (!twin) return record;
    if (continues(game.state, twin.state)) return { ...record, played: record.played || twin.played };
  }
}

/** Adds the games of a file while there is a place for them. */
function restoreGames(stores: GameStores, games: readonly SavedGame[]): Omit<Restored, 'wins'> | undefined {
  const { records } = stores;
  const isWon = wonTest(stores);
  const unfinished = listGames(records).filter((game) => game.finished || !isWon(game));
  const here = new Map(unfinished.map((game) => [game.id, game]));
  const counts = { games: 0, leftOut: 0 };
  // The file's clock may be ahead of ours, and none of its games may count as later than what is played here next.
  const latest = nextTime(records, Date.now());
  for (const [index, game] of [...games].sort((a, b) => b.saved - a.saved).entries()) {
    const found = recordFor(game, here, isWon);
    if (!found) continue;
    // A file can be edited, so its moves are never taken for ones made under a lock.
    const record = { ...found, saved: Math.min(found.saved, latest - index), locked: undefined };
    if (!here.has(record.id) && here.size > GAMES_KEPT) counts.leftOut++;
    else if (writeGame(records, record)) {
      here.set(record.id, record);
      counts.games++;
    } else return undefined;
  }
  return counts;
}

function removeWonGames(stores: GameStores): void {
  const isWon = wonTest(stores);
  for (const game of listGames(stores.records)) if (!game.finished && isWon(game)) removeGame(stores.records, game.id);
}

/** It only ever adds to what is stored. Nothing if storage fails. */
function restorePart(stores: GameStores, { ledgers, games, past, wonBoards, puzzles }: Part): Restored | undefined {
  const wins = ledgers.map((ledger) => absorb(stores.records, ledger));
  if (wins.includes(undefined) || (puzzles && !mergePuzzles(stores.records, puzzles))) return undefined;
  if (past.length && !writePast(stores.records, [...past, ...readPast(stores.records)])) return undefined;
  if (!stores.results.addWonBoards(wonBoards)) return undefined;
  const counts = restoreGames(stores, games);
  return counts && { ...counts, wins: wins.reduce<number>((sum, each = 0) => sum + each, 0) };
}

/** Every record by its name. Nothing while any is unreadable. */
function copyOf(records: Records): Map<string, Fields> | undefined {
  const entries = records.names('')?.map((name) => [name, records.read(name, Infinity)] as const);
  return entries?.every(([, fields]) => fields) ? (new Map(entries) as Map<string, Fields>) : undefined;
}

/** Puts the records back as a copy has them, and removes none that the copy has. False if any still differs. */
function rollBack(records: Records, copy: ReadonlyMap<string, Fields>): boolean {
  const isSame = (name: string): boolean =>
    JSON.stringify(records.read(name, Infinity)) === JSON.stringify(copy.get(name));
  // What is new goes first, to make room for what was there.
  for (const name of records.names('') ?? []) if (!copy.has(name)) records.write(name, undefined, Infinity);
  for (const [name, fields] of copy) if (!isSame(name)) records.write(name, fields, amount(fields.v), Infinity);
  return Boolean(records.names('')?.every(isSame));
}

/** Merges a file into storage; twice is the same as once. Any fault but `save-partial` leaves storage as it was. */
export function restoreBackup(engine: Engine, stores: Stores, text: string): Restored | BackupFault {
  const parts = parseBackup(engine, text);
  if (typeof parts === 'string') return parts;
  const targets = parts.map(({ game }) => stores.storesOf(game));
  const copies = targets.flatMap(({ records }) => copyOf(records) ?? []);
  if (copies.length < parts.length) return 'save-no-room';
  const restored = parts.flatMap((part, at) => restorePart(targets[at], part) ?? []);
  if (restored.length < parts.length) {
    const areUndone = targets.map(({ records }, at) => rollBack(records, copies[at]));
    return areUndone.includes(false) ? 'save-partial' : 'save-no-room';
  }
  targets.forEach(removeWonGames);
  // The writer's part is first, and where the parts differ in a shared setting, it is to stand.
  for (const { game, settings } of parts.reverse()) stores.storesOf(game).settings.change(settings);
  const sumOf = (name: keyof Restored): number => restored.reduce((sum, each) => sum + each[name], 0);
  return { games: sumOf('games'), wins: sumOf('wins'), leftOut: sumOf('leftOut') };
}
