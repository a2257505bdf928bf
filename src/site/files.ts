/* All the files of a site, made from the package's own and the owner's. */
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { FreecellError } from '../core/errors.js';
import type { Build } from './browser/facts.js';
import { THEMES } from './colours.js';
import { type Files, hashOf } from './folder.js';
import { hrefOf, type Page, pagesOf, type Site, standInsOf, translationsOf, urlOf } from './map.js';
import { markup } from './markup.js';
import { htmlOf, type Inserts, notFoundPage } from './page.js';
import { scriptsFor } from './scripts.js';

const ICON_SIZES = [192, 512];
/** A browser keeps a worker whose file has gone. So each game's folder, which once had its own, has one that only leaves. */
const LEAVING_WORKER = "addEventListener('install', () => void registration.unregister());\n";
/** The owner's `content` may have its own of these. */
const REPLACEABLE = ['robots.txt', '404.html'];

/** What site.json names: two files of HTML, and the logo's bytes. */
export interface OwnFiles extends Pick<Inserts, 'head' | 'banner'> {
  readonly logo?: Buffer;
}

interface Icon {
  readonly file: string;
  readonly sizes: string;
  readonly purpose?: string;
}

function sitemapOf(site: Site): string {
  const entries = pagesOf(site).map((page) => {
    const links = translationsOf(site, page).map(
      (each) => markup`<xhtml:link rel="alternate" hreflang="${each.language}" href="${urlOf(site, each)}"/>`,
    );
    return markup`<url><loc>${urlOf(site, page)}</loc>${links}</url>\n`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries}</urlset>
`.text;
}

/** Each page has its own, so that an app opens the game and the language that it was installed from. */
const manifestOf = ({ name, colours }: Site, { language, path }: Page, icons: readonly Icon[]): string =>
  JSON.stringify({
    name,
    lang: language,
    start_url: './',
    scope: hrefOf(path, ''),
    display: 'standalone',
    background_color: colours.table ?? THEMES.light.table,
    theme_color: colours.table ?? THEMES.light.table,
    icons: icons.map(({ file, ...rest }) => ({ src: hrefOf(path, '') + file, ...rest })),
  });

/** `dist` is the package's folder of that name. */
export async function filesOf(site: Site, { logo, ...html }: OwnFiles, dist: string): Promise<Files> {
  const asset = (name: string): Promise<Buffer> => readFile(join(dist, 'site', name));
  const scripts = await scriptsFor(site, dist);
  const { files } = scripts;
  const logoFile = logo ? `logo-${hashOf(logo).slice(0, 8)}${extname(site.logo ?? '').toLowerCase()}` : 'icon.svg';
  const icons: Icon[] = logo
    ? [{ file: logoFile, sizes: 'any' }]
    : ICON_SIZES.map((size) => ({ file: `icon-${size}.png`, sizes: `${size}x${size}`, purpose: 'any maskable' }));
  for (const file of [logoFile, ...icons.map((icon) => icon.file)]) files.set(file, logo ?? (await asset(file)));

  const [style, script] = [String(await asset('page.css')), String(await asset('page.js'))];
  const inserts = {
    ...html,
    style,
    script,
    scriptsOf: scripts.scriptsOf,
    icons: { logo: logoFile, touch: icons[0].file },
  };
  const pages = [...pagesOf(site), ...standInsOf(site)];
  for (const page of pages) {
    files.set(`${page.path}index.html`, htmlOf(site, page, inserts));
    if (page.table) files.set(`${page.path}app.webmanifest`, manifestOf(site, page, icons));
  }

  const needsOf = (language: string): Build['languages'][string] => ({
    pages: pages.filter((page) => page.language === language).map(({ path }) => encodeURI(path)),
    assets: [logoFile, ...scripts.neededIn(language)],
  });
  const languages = Object.fromEntries(site.offline ? site.languages.map((tag) => [tag, needsOf(tag)]) : []);
  const build: Build = { isRetired: !site.offline, languages, onDemand: scripts.onDemand };
  files.set('offline.js', `const BUILD = ${JSON.stringify(build)};\n${String(await asset('offline.js'))}`);
  for (const {
    engine,
    pages: [{ path }],
  } of site.gamePages) {
    files.set(`${engine.name}.jpg`, await asset(`${engine.name}.jpg`));
    if (path) files.set(`${path}offline.js`, LEAVING_WORKER);
  }
  files.set('dist/LICENSES.txt', await readFile(join(dist, 'LICENSES.txt')));
  files.set('sitemap.xml', sitemapOf(site));
  files.set('robots.txt', `User-agent: *\nAllow: /\nSitemap: ${site.url}sitemap.xml\n`);
  files.set('404.html', notFoundPage(site, inserts));

  for (const [path, content] of site.content.files) {
    if (files.has(path) && !REPLACEABLE.includes(path))
      throw new FreecellError('bad-site', `“content”: ${path} is a name that the site needs for a file of its own.`);
    files.set(path, content);
  }
  return files;
}
