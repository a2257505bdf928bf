import type { Fields, Records } from './records.js';

/** Each setting's values, the default first. */
export const CHOICES = {
  theme: ['system', 'light', 'dark'],
  table: ['usual', 'blue', 'wine', 'slate'],
  back: ['usual', 'wine', 'green', 'slate'],
  motion: ['system', 'on', 'off'],
  tap: ['best', 'pick'],
  hints: ['winning', 'fair'],
  difficulty: ['any', 'easy', 'medium', 'hard', 'unchecked'],
  timer: [true, false],
  fourColour: [false, true],
  largePrint: [false, true],
  leftHanded: [false, true],
  markNext: [false, true],
  sound: [false, true],
  showScore: [true, false],
  safeHome: [false, true],
  goalFirst: [false, true],
  liveVerdict: [false, true],
  warnOfLoss: [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  /** A language tag; empty to follow the page. */
  readonly language: string;
};

/** The settings that are on or off. */
export type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

/** The settings of look and access, and the kind of hints, which hold for all of a site's games. */
const SHARED: readonly string[] = [
  'theme',
  'table',
  'back',
  'motion',
  'tap',
  'hints',
  'timer',
  'fourColour',
  'largePrint',
  'leftHanded',
  'markNext',
  'sound',
  'language',
];

export const isSetting = (name: string, value: unknown): boolean =>
  name === 'language'
    ? typeof value === 'string'
    : Object.hasOwn(CHOICES, name) && (CHOICES[name as keyof typeof CHOICES] as readonly unknown[]).includes(value);

const USUAL = { ...Object.fromEntries(Object.entries(CHOICES).map(([name, [value]]) => [name, value])), language: '' };

const soundOnes = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => isSetting(name, value)));

/** One record of settings. Only what is changed is written, so that a choice made in another tab survives. */
class Choices {
  readonly #records: Records;
  readonly #name: string;
  /** The record as it was last read, which stands in while it is unreadable. */
  #stored: Fields = {};
  #unwritten: Fields = {};

  constructor(records: Records, name: string) {
    this.#records = records;
    this.#name = name;
  }

  read(): Fields {
    this.#stored = this.#records.read(this.#name) ?? this.#stored;
    return { ...this.#stored, ...this.#unwritten };
  }

  /** Also tries again whatever could not be written before. */
  write(entries: readonly (readonly [string, unknown])[]): void {
    this.#unwritten = { ...this.#unwritten, ...Object.fromEntries(entries) };
    if (Object.keys(this.#unwritten).length && this.#records.write(this.#name, this.read())) this.#unwritten = {};
  }
}

/**
 * The settings that the player has changed. Storage format 2 kept the shared ones in each game's own record, where they
 * are still read.
 */
export class SettingsStore {
  readonly #own: Choices;
  readonly #shared: Choices;

  constructor(own: Records, look: Records) {
    this.#own = new Choices(own, 'settings');
    this.#shared = new Choices(look, 'look');
  }

  read(defaults: Partial<Settings> = {}): Settings {
    return { ...USUAL, ...soundOnes(defaults), ...this.chosen() } as Settings;
  }

  change(change: Partial<Settings>): void {
    const entries = Object.entries(change);
    this.#shared.write(entries.filter(([name]) => SHARED.includes(name)));
    this.#own.write(entries.filter(([name]) => !SHARED.includes(name)));
  }

  flush(): void {
    this.change({});
  }

  /** Only what the player has changed. */
  chosen(): Partial<Settings> {
    return { ...soundOnes(this.#own.read()), ...soundOnes(this.#shared.read()) };
  }
}
