import type { Fields, Records } from './records.js';

/** Each setting's values, the default first. */
export const CHOICES = {
  theme: ['system', 'light', 'dark'],
  motion: ['system', 'on', 'off'],
  tap: ['best', 'pick'],
  timer: [true, false],
  fourColour: [false, true],
  leftHanded: [false, true],
  markNext: [false, true],
  sound: [false, true],
  goalFirst: [false, true],
  liveVerdict: [false, true],
  warnOfLoss: [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  /** A language tag; empty to follow the page. */
  readonly language: string;
};

const RECORD = 'settings';

function settingsIn(fields: Fields): Settings {
  const chosen = Object.entries<readonly unknown[]>(CHOICES).map(([name, values]) => [
    name,
    values.includes(fields[name]) ? fields[name] : values[0],
  ]);
  const language = typeof fields.language === 'string' ? fields.language : '';
  return { ...Object.fromEntries(chosen), language } as Settings;
}

/** The player's choices. Only what is changed is written, so that a choice made in another tab survives. */
export class SettingsStore {
  readonly #records: Records;
  /** The record as it was last read, which stands in while it is unreadable. */
  #stored: Fields = {};
  #unwritten?: Partial<Settings>;

  constructor(records: Records) {
    this.#records = records;
  }

  read(): Settings {
    return settingsIn(this.#chosen());
  }

  change(change: Partial<Settings>): void {
    this.#unwritten = { ...this.#unwritten, ...change };
    this.flush();
  }

  flush(): void {
    if (this.#unwritten && this.#records.write(RECORD, this.#chosen())) this.#unwritten = undefined;
  }

  #chosen(): Fields {
    this.#stored = this.#records.read(RECORD) ?? this.#stored;
    return { ...this.#stored, ...this.#unwritten };
  }
}
