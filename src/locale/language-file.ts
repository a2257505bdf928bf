import type { Text } from './message.js';

/**
 * One language, as a file of locales/ has it: texts by section and key. The rows of a table have keys of their own, as in
 * `cards_one` and `name_Q`.
 */
export type LanguageFile = Readonly<Partial<Record<string, Readonly<Record<string, string>>>>>;

export const isLanguageFile = (texts: unknown): texts is LanguageFile =>
  typeof (Object(texts) as LanguageFile).shared === 'object';

/** The sections that a game draws on. A later one replaces the keys of an earlier one. */
export const sectionsOf = (game: string): string[] => [
  'shared',
  'dialogs',
  'faceDown',
  'help',
  'learn',
  'puzzles',
  game,
  `${game}Help`,
];

/** A key of a file, as the key of its text and any row of that text's table. */
export const splitKey = (name: string): [key: string, row?: string] => name.split('_') as [string, string?];

/** The texts of some sections, with their rows gathered into tables. An empty text is one that is not translated yet. */
export function textsIn(file: LanguageFile, sections: readonly string[]): Record<string, Text> {
  const texts: Record<string, Text> = {};
  for (const section of sections) {
    const own: Record<string, Text> = {};
    for (const [name, text] of Object.entries(file[section] ?? {})) {
      const [key, row] = splitKey(name);
      if (text) own[key] = row ? { ...(own[key] as object), [row]: text } : text;
    }
    Object.assign(texts, own);
  }
  return texts;
}
