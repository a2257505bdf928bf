import { type Backend, memoryBackend, Records } from './records.js';
import { Results } from './results.js';
import { SettingsStore } from './settings.js';
import { Tab } from './tab.js';

export interface Backends {
  /** The prefix of every key. */
  readonly key: string;
  /** Tells apart the elements of one page. */
  readonly instance: number;
  readonly local: () => Backend;
  readonly session: () => Backend;
  /** Called when `local` first fails. */
  readonly failed?: () => void;
}

export interface Stores {
  readonly records: Records;
  readonly tab: Tab;
  readonly results: Results;
  readonly settings: SettingsStore;
}

/** Without backends, nothing outlasts the page. */
export function openStores(backends?: Backends): Stores {
  const memory = memoryBackend();
  const { key, instance, local, session, failed } = backends ?? {
    key: '',
    instance: 0,
    local: () => memory,
    session: () => memory,
  };
  const records = new Records(key, local, failed);
  const tab = new Tab(new Records(key, session), instance);
  return { records, tab, results: new Results(records, tab), settings: new SettingsStore(records) };
}
