/* The languages that a site can speak. */
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type LanguageFile, sectionsOf, textsIn } from '../locale/language-file.js';
import { type T, translator } from '../locale/translate.js';

export type LanguageFiles = Readonly<Record<string, LanguageFile>>;

/** `dist` is the package's folder of that name. */
export async function readLanguages(dist: string): Promise<LanguageFiles> {
  const folder = join(dist, 'locales');
  const read = async (name: string): Promise<[string, LanguageFile]> => [
    basename(name, '.json'),
    JSON.parse(await readFile(join(folder, name), 'utf8')) as LanguageFile,
  ];
  return Object.fromEntries(await Promise.all((await readdir(folder)).map(read)));
}

/** Our languages with the owner's texts laid over them, and the languages that the owner adds. */
export function withMessages(files: LanguageFiles, messages: ReadonlyMap<string, LanguageFile>): LanguageFiles {
  const merged = [...messages].map(([tag, own]) => {
    const ours: LanguageFile = files[tag] ?? {};
    const sections = Object.keys({ ...ours, ...own }).map((name) => [name, { ...ours[name], ...own[name] }] as const);
    return [tag, Object.fromEntries(sections)] as const;
  });
  return { ...files, ...Object.fromEntries(merged) };
}

const translatorOf = (files: LanguageFiles, language: string, sections: string[]): T<string> =>
  translator(language, [
    { en: textsIn(files.en, sections), [language]: textsIn(files[language], sections) },
  ]) as T<string>;

/** What the pages say beside the games' own texts. */
export const siteTexts = (files: LanguageFiles, language: string): T<string> => translatorOf(files, language, ['site']);

export const gameTexts = (files: LanguageFiles, language: string, game: string): T<string> =>
  translatorOf(files, language, sectionsOf(game));

/** A language with its likeliest region, as Open Graph writes it: `uk_UA`. */
export function graphLocaleOf(tag: string): string {
  const { language, region } = new Intl.Locale(tag).maximize();
  return [language, region].filter(Boolean).join('_');
}
