/* Everything that a player has stored, as one file. */
import type { Engine } from '../core/engine.js';
import { continues, summarise } from '../formats/state.js';
import { gameIn, GAMES_KEPT, listGames, type SavedGame, writeGame } from '../storage/games.js';
import { absorb } from '../storage/ledger-merge.js';
import { Ledger } from '../storage/ledger.js';
import { type Fields, newId } from '../storage/records.js';
import { formatResults, parseResults, type Result } from '../storage/result.js';
import { isSetting, type Settings } from '../storage/settings.js';
import type { Stores } from '../storage/stores.js';
import { type Totals, totalsIn } from '../storage/totals.js';
import { Game } from './game.js';

const KIND = 'solitaire-save';
const VERSION = 1;
export const MAX_BACKUP_BYTES = 10_000_000;

/** Each is also the key of its text. */
export type BackupFault = 'save-foreign' | 'save-other-game' | 'save-newer' | 'save-damaged' | 'save-no-room';

export interface Restored {
  readonly games: number;
  readonly wins: number;
  /** Unfinished games that there was no place for, short of dropping one that is here. */
  readonly leftOut: number;
}

interface Backup {
  readonly games: readonly SavedGame[];
  readonly settings: Partial<Settings>;
  readonly ledgers: readonly { readonly variant: number; readonly results: Result[]; readonly carried?: Totals }[];
}

export function formatBackup(engine: Engine, { records, tab, results, settings }: Stores): string {
  const written = listGames(records).filter(({ id }) => !tab.unsaved.some((game) => game.id === id));
  const games = [...tab.unsaved, ...written].filter((game) => Game.from(engine, game)?.history.steps.length);
  const ledgers = engine.variants.map((variant) => ({
    variant,
    rows: formatResults(results.all(variant)),
    carried: new Ledger(records, variant).balance()?.carried,
  }));
  const chosen = Object.entries(settings.chosen()).filter(([name, value]) => isSetting(name, value));
  const backup = {
    kind: KIND,
    game: engine.name,
    version: VERSION,
    settings: Object.fromEntries(chosen),
    games,
    ledgers,
  };
  return `${JSON.stringify(backup, null, 1)}\n`;
}

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Nothing unless every part of it is sound. */
function contentsOf(engine: Engine, { games, settings, ledgers }: Fields): Backup | undefined {
  if (!Array.isArray(games) || !Array.isArray(ledgers) || !isObject(settings)) return undefined;
  const soundGames = games
    .filter(isObject)
    .flatMap((fields) => gameIn(fields) ?? [])
    .filter((game) => Game.from(engine, game));
  const soundLedgers = ledgers.filter(isObject).flatMap(({ variant, rows, carried }) => {
    const results = parseResults(rows);
    const totals = isObject(carried) ? totalsIn(carried) : undefined;
    const isSound = formatResults(results) === rows && JSON.stringify(totals) === JSON.stringify(carried);
    return isSound && engine.variants.includes(variant as number)
      ? { variant: variant as number, results, carried: totals }
      : [];
  });
  const isWhole =
    soundGames.length === games.length &&
    soundLedgers.length === ledgers.length &&
    Object.entries(settings).every(([name, value]) => isSetting(name, value));
  return isWhole ? { games: soundGames, settings, ledgers: soundLedgers } : undefined;
}

function parseBackup(engine: Engine, text: string): Backup | BackupFault {
  let fields: Fields;
  try {
    fields = Object(JSON.parse(text.trim())) as Fields;
  } catch {
    return text.includes(KIND) ? 'save-damaged' : 'save-foreign';
  }
  if (fields.kind !== KIND) return 'save-foreign';
  if (fields.game !== engine.name) return 'save-other-game';
  if (fields.version !== VERSION) return Number(fields.version) > VERSION ? 'save-newer' : 'save-damaged';
  return contentsOf(engine, fields) ?? 'save-damaged';
}

/** Adds the games that are not here in some form already, nor won, while there is a place for them. */
function restoreGames(
  engine: Engine,
  { records, results }: Stores,
  games: readonly SavedGame[],
): Omit<Restored, 'wins'> | undefined {
  const counts = { games: 0, leftOut: 0 };
  for (const game of games) {
    const here = listGames(records);
    const { deal, variant } = summarise(engine, game.state) ?? { deal: null, variant: 0 };
    const isWon = deal !== null && !game.finished && results.isWon(variant, { id: game.id, deal });
    if (isWon || here.some(({ state }) => continues(engine, state, game.state))) continue;
    const twin = here.find(({ id }) => id === game.id);
    const replaces = twin && continues(engine, game.state, twin.state);
    if (!replaces && here.length >= GAMES_KEPT) counts.leftOut++;
    else if (writeGame(records, { ...game, holder: '', id: twin && !replaces ? newId() : game.id })) counts.games++;
    else return undefined;
  }
  return counts;
}

/** Merges a file into storage; twice is the same as once. A fault leaves storage as it was. */
export function restoreBackup(engine: Engine, stores: Stores, text: string): Restored | BackupFault {
  const backup = parseBackup(engine, text);
  if (typeof backup === 'string') return backup;
  const { records, settings } = stores;
  const names = records.names('');
  const before = new Map(names?.map((name) => [name, records.read(name, Infinity)]));
  const wins = backup.ledgers.map(({ variant, results, carried }) => absorb(records, variant, results, carried));
  const games = names && !wins.includes(undefined) ? restoreGames(engine, stores, backup.games) : undefined;
  if (games) {
    settings.change(backup.settings);
    return { ...games, wins: wins.reduce<number>((sum, each = 0) => sum + each, 0) };
  }
  // What is new goes first, to make room for what was there.
  for (const name of names ? (records.names('') ?? []) : [])
    if (!before.has(name)) records.write(name, undefined, Infinity);
  for (const [name, fields] of before) {
    const isChanged = JSON.stringify(records.read(name, Infinity)) !== JSON.stringify(fields);
    if (isChanged && records.write(name, undefined, Infinity) && fields?.v)
      records.write(name, fields, fields.v as number);
  }
  return 'save-no-room';
}
