import type { Shelf } from './shelf.js';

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

export function readSettings(shelf: Shelf): Settings {
  const fields = shelf.read(RECORD);
  const chosen = Object.entries<readonly unknown[]>(CHOICES).map(([name, values]) => [
    name,
    values.includes(fields[name]) ? fields[name] : values[0],
  ]);
  return {
    ...Object.fromEntries(chosen),
    language: typeof fields.language === 'string' ? fields.language : '',
  } as Settings;
}

/** Changes only what is named, so that a choice made in another tab survives. */
export function changeSettings(shelf: Shelf, change: Partial<Settings>): void {
  shelf.write(RECORD, { ...shelf.read(RECORD), ...change });
}
