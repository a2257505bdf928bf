/* Likely slips in the owner's `content`. The site can be written all the same. */
import { type LanguageFile, splitKey } from '../locale/language-file.js';
import type { Content, OwnHtml } from './content.js';
import { filesMeantBy } from './own-html.js';
import type { LanguageFiles } from './texts.js';

const NEEDS_LANGUAGE = /^(?:[^/]+\.md|(?:banner|side|head)\.html|messages\.json)$/;
const RELATIVE_SOURCE = /\ssrc\s*=\s*["'](?![a-z][\w+.-]*:|\/)([^"'#?]+)/gi;
/** Markdown leaves a picture as text when its address has a space. */
const UNREAD_PICTURE = /!\[[^\]]*\]\([^ )]* [^)]*\)/g;

/** A table's rows count as one key, since languages differ in their plural forms. */
const keysOf = (file: LanguageFile = {}): Set<string> =>
  new Set(
    Object.entries(file).flatMap(([section, texts]) =>
      Object.keys(texts ?? {}).map((name) => `${section}.${splitKey(name)[0]}`),
    ),
  );

function aboutPictures({ html, source }: OwnHtml, files: ReadonlySet<string>): string[] {
  const isThere = (link: string): boolean => filesMeantBy(link, source).some((file) => files.has(file));
  return [
    ...[...html.matchAll(RELATIVE_SOURCE)].flatMap(([, link]) =>
      isThere(link) ? [] : `${source} shows ${link}, which is not in the folder.`,
    ),
    ...(html.match(UNREAD_PICTURE) ?? []).map((text) => `${source}: in ${text}, write each space of the name as %20.`),
  ];
}

function aboutTexts(language: string, own: LanguageFile, ours: LanguageFiles): string[] {
  const source = `${language}/messages.json`;
  const known = new Set(Object.values(ours).flatMap((file) => [...keysOf(file)]));
  const translated = new Set([...keysOf(own), ...keysOf(ours[language])]);
  const left = [...keysOf(ours.en)].filter((key) => !translated.has(key)).length;
  return [
    ...[...keysOf(own)].flatMap((key) => (known.has(key) ? [] : `${source}: there is no text named ${key}.`)),
    ...(left ? [`${source} lacks ${left} of ${keysOf(ours.en).size} texts, which are shown in English.`] : []),
  ];
}

/** `ours` are the package's languages, without the owner's texts. */
export function warningsAbout({ articles, inserts, messages, files }: Content, ours: LanguageFiles): string[] {
  const names = [...files.keys()];
  const linkable = new Set([...names, ...names.map(encodeURI)]);
  return [
    ...names
      .filter((name) => NEEDS_LANGUAGE.test(name))
      .map((name) => `${name} is only copied. To use it, put it in a language’s folder, as in en/${name}.`),
    ...[...articles.values(), ...inserts.values()].flatMap((each) => aboutPictures(each, linkable)),
    ...[...messages].flatMap(([language, own]) => aboutTexts(language, own, ours)),
  ];
}
