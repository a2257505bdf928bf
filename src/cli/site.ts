import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { FreecellError } from '../core/errors.js';
import { gameNamed, GAMES, type ListedGame } from '../games/list.js';
import { filesOf } from '../site/files.js';
import { writeFolder } from '../site/folder.js';
import { pagesOf } from '../site/map.js';
import { parseSettings, type SiteSettings } from '../site/settings.js';
import { readLanguages } from '../site/texts.js';
import { UsageError } from './arguments.js';
import { readText } from './files.js';
import { counted, EXIT, type Report } from './report.js';

/** Reads a file, and refuses invalid UTF-8, since a garbled character would appear on every page. */
async function readWhole(name: string): Promise<string> {
  const text = await readText(name);
  if (text.includes('\ufffd')) throw new UsageError(`${name} is not in UTF-8. Save it in that encoding.`);
  return text;
}

/** Reads the site owner's `head` or `banner` HTML, whose path is relative to the settings file, `source`. */
async function ownHtml(source: string, settings: SiteSettings, key: 'head' | 'banner'): Promise<string | undefined> {
  const name = settings[key];
  try {
    return name && (await readWhole(resolve(dirname(source), name)));
  } catch (error) {
    throw new FreecellError('bad-site', `“${key}”: ${(error as Error).message}`);
  }
}

export async function writeSite(source: string, folder: string): Promise<Report> {
  const names = GAMES.map(({ engine }) => engine.name);
  const dist = join(dirname(createRequire(import.meta.url).resolve('freecell-game/package.json')), 'dist');
  const texts = await readLanguages(dist);
  const settings = parseSettings(await readWhole(source), names, Object.keys(texts));
  const own = { head: await ownHtml(source, settings, 'head'), banner: await ownHtml(source, settings, 'banner') };
  const gamePages = await Promise.all(
    settings.games.map(async (name) => (await (gameNamed(name) as ListedGame).pages()).PAGES),
  );
  const site = { ...settings, gamePages, texts };
  const files = await filesOf(site, own, dist);
  await writeFolder(folder, files).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new UsageError(`Cannot write the site: ${error.message}.`) : error;
  });
  const pages = pagesOf(site).map(({ path }) => site.url + path);
  return {
    exit: EXIT.done,
    text: `Wrote ${counted(pages.length, 'page')} for ${site.url} into ${folder}.`,
    json: { pages },
  };
}
