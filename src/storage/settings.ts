import type { Fields, Records } from './records.js';

/** Each setting's values, the default first. */
export const CHOICES = {
  theme: ['system', 'light', 'dark'],
  motion: ['system', 'on', 'off'],
  tap: ['best', 'pick'],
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

const RECORD = 'settings';

export const isSetting = (name: string, value: unknown): boolean =>
  name === 'language'
    ? typeof value === 'string'
    : Object.hasOwn(CHOICES, name) && (CHOICES[name as keyof typeof CHOICES] as readonly unknown[]).includes(value);

const USUAL = { ...Object.fromEntries(Object.entries(CHOICES).map(([name, [value]]) => [name, value])), language: '' };

const soundOnes = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => isSetting(name, value)));

/** The player's choices. Only what is changed is written, so that a choice made in another tab survives. */
export class SettingsStore {
  readonly #records: Records;
  /** The record as it was last read, which stands in while it is unreadable. */
  #stored: Fields = {};
  #unwritten?: Partial<Settings>;

  constructor(records: Records) {
    this.#records = records;
  }

  read(defaults: Partial<Settings> = {}): Settings {
    return { ...USUAL, ...soundOnes(defaults), ...soundOnes(this.chosen()) } as Settings;
  }

  change(change: Partial<Settings>): void {
    this.#unwritten = { ...this.#unwritten, ...change };
    this.flush();
  }

  flush(): void {
    if (this.#unwritten && this.#records.write(RECORD, this.chosen())) this.#unwritten = undefined;
  }

  /** Only what the player has changed. */
  chosen(): Fields {
    this.#stored = this.#records.read(RECORD) ?? this.#stored;
    return { ...this.#stored, ...this.#unwritten };
  }
}
