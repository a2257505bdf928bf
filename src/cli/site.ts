import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { FreecellError } from '../core/errors.js';
import { gameNamed, GAMES, type ListedGame } from '../games/list.js';
import { noContent, readContent } from '../site/content.js';
import { filesOf } from '../site/files.js';
import { writeFolder } from '../site/folder.js';
import { pagesOf, urlOf } from '../site/map.js';
import { contentIn, parseSettings } from '../site/settings.js';
import { readLanguages, withMessages } from '../site/texts.js';
import { warningsAbout } from '../site/warnings.js';
import { UsageError } from './arguments.js';
import { readText } from './files.js';
import { counted, EXIT, type Report } from './report.js';

/** Reads a file, and refuses invalid UTF-8, since a garbled character would appear on every page. */
async function readWhole(name: string): Promise<string> {
  const text = await readText(name);
  if (text.includes('\ufffd')) throw new UsageError(`${name} is not in UTF-8. Save it in that encoding.`);
  return text;
}

export async function writeSite(source: string, folder: string): Promise<Report> {
  if (!folder.trim()) throw new UsageError('The folder to write into has no name. For the present one, write “.”.');

  /** Reads what a key of the settings names, by a path from the settings' own folder. */
  async function readNamed<Read>(
    key: string,
    name: string | undefined,
    read: (path: string) => Promise<Read>,
  ): Promise<Read | undefined> {
    try {
      return name === undefined ? undefined : await read(resolve(dirname(source), name));
    } catch (error) {
      if (error instanceof FreecellError && error.code === 'bad-site') throw error;
      throw new FreecellError('bad-site', `“${key}”: ${(error as Error).message}`);
    }
  }

  const text = await readWhole(source);
  const dist = join(dirname(createRequire(import.meta.url).resolve('freecell-game/package.json')), 'dist');
  const content = (await readNamed('content', contentIn(text), (path) => readContent(path, readWhole))) ?? noContent();
  const ours = await readLanguages(dist);
  const texts = withMessages(ours, content.messages);
  const settings = parseSettings(
    text,
    GAMES.map(({ engine }) => engine.name),
    Object.keys(texts),
  );
  const languages = [...new Set([...settings.languages, ...content.messages.keys()])];
  const stray = [...content.articles.values(), ...content.inserts.values()].find(
    (each) => !languages.includes(each.source.split('/')[0]),
  );
  if (stray)
    throw new FreecellError(
      'bad-site',
      `“content”: ${stray.source} is in the folder of a language that “languages” does not list.`,
    );
  const own = {
    head: await readNamed('head', settings.head, readWhole),
    banner: await readNamed('banner', settings.banner, readWhole),
    logo: await readNamed('logo', settings.logo, (path) => readFile(path)),
  };
  const gamePages = await Promise.all(
    settings.games.map(async (name) => (await (gameNamed(name) as ListedGame).pages()).PAGES),
  );
  const site = { ...settings, languages, gamePages, texts, content };
  const files = await filesOf(site, own, dist);
  await writeFolder(folder, files).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new UsageError(`Cannot write the site: ${error.message}.`) : error;
  });
  const pages = pagesOf(site).map((page) => urlOf(site, page));
  const warnings = warningsAbout(content, ours);
  const summary = `Wrote ${counted(pages.length, 'page')} for ${site.url} into ${folder}.`;
  return {
    exit: EXIT.done,
    text: [summary, ...warnings.map((warning) => `Warning: ${warning}`)].join('\n'),
    json: { pages, warnings },
  };
}
