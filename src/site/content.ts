/* Reads the owner's `content` folder. */
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { marked } from 'marked';
import { FreecellError } from '../core/errors.js';
import type { LanguageFile } from '../locale/language-file.js';
import type { Files } from './folder.js';
import { parseJson } from './json.js';

/** The owner's HTML. `source` is its file's path in the folder, which its relative links start from. */
export interface OwnHtml {
  readonly html: string;
  readonly source: string;
}

export interface Article extends OwnHtml {
  readonly title?: string;
  readonly description?: string;
  /** Within its language's folder. It ends in a slash, unless it is empty. */
  readonly path?: string;
}

export interface Content {
  /** By language and name, as in `uk/about`. */
  readonly articles: Map<string, Article>;
  /** By language and place, as in `uk/banner`. */
  readonly inserts: Map<string, OwnHtml>;
  readonly messages: Map<string, LanguageFile>;
  /** What is copied as it is. */
  readonly files: Files;
}

export const noContent = (): Content => ({
  articles: new Map(),
  inserts: new Map(),
  messages: new Map(),
  files: new Map(),
});

const IN_LANGUAGE = /^([a-z]{2,3}(?:-[A-Z][A-Za-z]{1,3})*)\/(?:([^/]+)\.md|(banner|side|head)\.html|messages\.json)$/;
const FRONT_MATTER = /^---[ \t]*\n([^]*?)^---[ \t]*$/m;
const FIELD = /^(title|description|path)\s*:(.*)$/;
const PATH = /^(?:[\p{L}\p{N}_-]+\/)*$/u;
/** What operating systems and version control leave in a folder. */
const LITTER = /(?:^|\/)(?:\.git|\.DS_Store|Thumbs\.db)(?:\/|$)/;

function refuse(source: string, why: string): never {
  throw new FreecellError('bad-site', `“content”: ${source}: ${why}`);
}

function articleOf(source: string, text: string): Article {
  const whole = text.replaceAll('\r\n', '\n').trimStart();
  const [front = '', lines = ''] = (whole.startsWith('---') && FRONT_MATTER.exec(whole)) || [];
  const fields: Partial<Record<string, string>> = {};
  for (const line of lines.split('\n').map((each) => each.trim())) {
    if (!line || line.startsWith('#')) continue;
    const [, key, value] = FIELD.exec(line) ?? refuse(source, `“${line}” sets none of title, description and path.`);
    fields[key] = value.trim().replace(/^(["'])(.*)\1$/, '$2');
  }
  const path = fields.path?.replace(/\/?$/, '/').replace(/^\//, '');
  if (path !== undefined && !PATH.test(path))
    refuse(source, 'its path must be folders of letters, digits and hyphens, as in /kosynka/.');
  const body = whole.slice(front.length);
  return {
    ...fields,
    title: fields.title ?? /^# +(.+)/m.exec(body)?.[1],
    path,
    source,
    html: marked.parse(body, { async: false }),
  };
}

function languageFileOf(source: string, text: string): LanguageFile {
  const file = parseJson(text, source);
  const isTable = (value: unknown, fits: (each: unknown) => boolean): boolean =>
    typeof value === 'object' && value !== null && !Array.isArray(value) && Object.values(value).every(fits);
  if (!isTable(file, (section) => isTable(section, (each) => typeof each === 'string')))
    refuse(source, 'it must have sections of texts, as the package’s dist/locales/en.json does.');
  return { shared: {}, ...(file as LanguageFile) };
}

/** `readText` decodes a file that a person has written. */
export async function readContent(folder: string, readText: (file: string) => Promise<string>): Promise<Content> {
  const content = noContent();
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const [file, source] = [join(folder, name), name.replaceAll(sep, '/')];
    if (LITTER.test(source) || !(await stat(file)).isFile()) continue;
    const [, language, article, insert] = IN_LANGUAGE.exec(source) ?? [];
    if (!language) content.files.set(source, await readFile(file));
    else if (article) content.articles.set(`${language}/${article}`, articleOf(source, await readText(file)));
    else if (insert) content.inserts.set(`${language}/${insert}`, { source, html: await readText(file) });
    else content.messages.set(language, languageFileOf(source, await readText(file)));
  }
  return content;
}
