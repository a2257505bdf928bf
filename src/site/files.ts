/* All the files of a site, made from the package's own. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Files, hashOf } from './folder.js';
import { pagesOf, type Site, standInsOf, translationsOf } from './map.js';
import { markup } from './markup.js';
import { htmlOf, type Inserts, USUAL_TABLE } from './page.js';

const ICON_SIZES = [192, 512];
const ICONS = ['icon.svg', ...ICON_SIZES.map((size) => `icon-${size}.png`)];
/** A browser keeps a worker whose file has gone. So each game's folder, which once had its own, has one that only leaves. */
const LEAVING_WORKER = "addEventListener('install', () => void registration.unregister());\n";

function sitemapOf(site: Site): string {
  const entries = pagesOf(site).map((page) => {
    const links = translationsOf(site, page).map(
      ({ language, path }) => markup`<xhtml:link rel="alternate" hreflang="${language}" href="${site.url + path}"/>`,
    );
    return markup`<url><loc>${site.url + page.path}</loc>${links}</url>\n`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries}</urlset>
`.text;
}

const manifestOf = ({ name, languages, colours }: Site): string =>
  JSON.stringify({
    name,
    lang: languages[0],
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: colours.table ?? USUAL_TABLE,
    theme_color: colours.table ?? USUAL_TABLE,
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  });

/** The scripts of the site's games, without the languages that it does not have. */
async function scriptsOf({ gamePages, languages, texts }: Site, dist: string): Promise<string[]> {
  const isWanted = (name: string): boolean => {
    const [, game, part] = /^(\w+)-(.+?)(?:-[\da-f]+)?\.js$/.exec(name) ?? [];
    return gamePages.some((each) => each.engine.name === game) && (!(part in texts) || languages.includes(part));
  };
  return (await readdir(dist)).filter(isWanted);
}

/** A page is kept under its folder's address, since some hosts redirect `index.html` there. */
const precacheOf = (files: Files): object[] =>
  [...files].map(([path, content]) => ({ url: `./${path.replace(/index\.html$/, '')}`, revision: hashOf(content) }));

/** `dist` is the package's folder of that name. */
export async function filesOf(site: Site, own: Pick<Inserts, 'head' | 'banner'>, dist: string): Promise<Files> {
  const asset = (name: string): Promise<Buffer> => readFile(join(dist, 'site', name));
  const chunks = await scriptsOf(site, dist);
  const inserts = { ...own, chunks, style: String(await asset('page.css')), script: String(await asset('page.js')) };
  const files: Files = new Map([['app.webmanifest', manifestOf(site)]]);
  for (const page of [...pagesOf(site), ...standInsOf(site)])
    files.set(`${page.path}index.html`, htmlOf(site, page, inserts));
  for (const name of chunks) files.set(`dist/${name}`, await readFile(join(dist, name)));
  for (const name of ICONS) files.set(name, await asset(name));

  // What follows is not needed offline.
  files.set('offline.js', `const FILES = ${JSON.stringify(precacheOf(files))};\n${String(await asset('offline.js'))}`);
  files.set('sitemap.xml', sitemapOf(site));
  for (const {
    engine: { name },
    pages,
  } of site.gamePages) {
    files.set(`${name}.jpg`, await asset(`${name}.jpg`));
    if (pages[0].path) files.set(`${pages[0].path}offline.js`, LEAVING_WORKER);
  }
  return files;
}
