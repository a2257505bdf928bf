import { type Backend, memoryBackend, Records } from './records.js';
import { Results } from './results.js';
import { SettingsStore } from './settings.js';
import { type Place, Tab } from './tab.js';

export interface Backends {
  /** The site's, or empty. */
  readonly storageKey: string;
  /** Tells apart the elements of one tab: see `Tab`. */
  readonly place: Place;
  readonly local: () => Backend;
  readonly session: () => Backend;
  /** Called when `local` first fails. */
  readonly failed?: () => void;
}

/** What is stored for one game. */
export interface GameStores {
  readonly records: Records;
  readonly results: Results;
  readonly settings: SettingsStore;
}

export interface Stores extends GameStores {
  readonly tab: Tab;

  /** The names of the games that have anything stored under the same storage key. */
  storedGames(): string[];
  storesOf(game: string): GameStores;
}

/** FreeCell came first, and its keys do not name it. */
const UNNAMED = 'freecell';
const LOOK_PREFIX = 'solitaire';
/** A key, as its prefix and the record's own name. */
const KEY = /^(.+?):(?:settings|puzzles|statistics:\d|game:[a-z\d]+|results:\d:[\w-]+)$/;

/** What starts each of a game's keys. */
export const prefixOf = (storageKey: string, game: string): string =>
  (storageKey || `${game}-game`) + (game === UNNAMED ? '' : `:${game}`);

function gamesAmong(keys: readonly string[], storageKey: string): string[] {
  const prefixes = new Set(keys.flatMap((key) => KEY.exec(key)?.[1] ?? []));
  const names = new Set([UNNAMED, ...[...prefixes].flatMap((prefix) => /:([a-z]+)$/.exec(prefix)?.[1] ?? [])]);
  return [...names].filter((name) => prefixes.has(prefixOf(storageKey, name)));
}

function inMemory(): Backends {
  const memory = memoryBackend();
  return { storageKey: '', place: { frame: '', number: 0 }, local: () => memory, session: () => memory };
}

/** Without backends, nothing outlasts the page. */
export function openStores(game: string, { storageKey, place, local, session, failed }: Backends = inMemory()): Stores {
  let hasFailed = false;
  const failedOnce = (): void => {
    if (!hasFailed) failed?.();
    hasFailed = true;
  };
  const look = new Records(storageKey || LOOK_PREFIX, local, failedOnce);
  const tab = new Tab(new Records(prefixOf(storageKey, game), session), place);
  const open = (name: string, waiting: Pick<Tab, 'unwritten'>): GameStores => {
    const records = new Records(prefixOf(storageKey, name), local, failedOnce);
    return { records, results: new Results(records, waiting), settings: new SettingsStore(records, look) };
  };
  const own = open(game, tab);
  return {
    ...own,
    tab,
    storedGames: () => gamesAmong(look.allKeys() ?? [], storageKey),
    storesOf: (name) => (name === game ? own : open(name, { unwritten: [] })),
  };
}
