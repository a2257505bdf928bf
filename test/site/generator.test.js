import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { contrast } from '../../src/core/contrast.ts';
import { coloursFor, THEMES } from '../../src/site/colours.ts';
import { parseSettings as parseFor } from '../../src/site/settings.ts';
import { runs } from '../support/arbitraries.js';
import { example } from '../support/docs.js';
import { TEXTS } from '../support/texts.js';

const SOUND = { name: 'Пасьянси', url: 'https://example.com/games', languages: ['uk', 'pl'] };
const GAMES = ['freecell', 'klondike', 'spider'];
const parseSettings = (text, games) => parseFor(text, games, ['en', 'uk', 'pl']);
const PATHS = [
  '',
  'puzzles/',
  'solver/',
  'klondike/',
  'klondike/draw-3/',
  'spider/',
  'spider/2-suits/',
  'spider/4-suits/',
];

function workshop() {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const at = (name) => join(folder, name);
  return {
    at,
    read: (name) => readFileSync(at(`public/${name}`), 'utf8'),
    write(files) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(at(name)), { recursive: true });
        writeFileSync(at(name), text);
      }
    },
    make(settings) {
      writeFileSync(at('site.json'), settings.length ? settings : JSON.stringify(settings));
      return spawnSync(process.execPath, ['dist/lib/cli.js', 'site', at('site.json'), at('public')], {
        encoding: 'utf8',
      });
    },
  };
}

it('writes each page whole, with links that lead to its own files', () => {
  const { at, read, make } = workshop();
  expect(make(Buffer.from(`\ufeff${JSON.stringify(SOUND)}`, 'utf16le')).status).toBe(0);
  const paths = [...PATHS, ...PATHS.map((path) => `pl/${path}`)];
  const pages = paths.map((path) => read(`${path}index.html`));
  expect(new Set(pages.map((page) => /<title>(.*?)</.exec(page)[1])).size).toBe(16);
  expect([...read('sitemap.xml').matchAll(/<loc>(.*?)</g)].map(([, url]) => url)).toEqual(
    paths.map((path) => `${SOUND.url}/${path}`),
  );
  for (const [index, page] of pages.entries()) {
    expect(page).toContain(`<html lang="${index < 8 ? 'uk' : 'pl'}"`);
    expect(page).toContain(`<link rel="canonical" href="${SOUND.url}/${paths[index]}">`);
    expect(page).toContain(`hreflang="pl" href="${SOUND.url}/${paths[8 + (index % 8)]}"`);
    const addresses = [...page.matchAll(/(?:href|src)="([^"?]*)|og:image" content="([^"]*)/g)].map(
      ([, link, image]) => link ?? image,
    );
    const files = addresses.map((each) => resolve(at(`public/${paths[index]}`), each.replace(SOUND.url, at('public'))));
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
  }
  expect(pages[0]).toContain(TEXTS.uk.tipKings);
  expect(readdirSync(at('public/dist')).filter((name) => name.includes('-de-'))).toEqual([]);
});

it('takes the docs’ example, and keeps all but the owner’s HTML as text', () => {
  const { at, read, write, make } = workshop();
  write({ 'logo.svg': '<svg/>', 'content/ads.txt': '' });
  for (const name of ['head', 'banner']) writeFileSync(at(`${name}.html`), `<i id="own-${name}">$&</i>`);
  const settings = {
    ...JSON.parse(example('site.md', 'site.json')),
    name: '</title><b>"',
    defaults: { language: '"><b>' },
  };
  expect(make(settings).stderr).toBe('');
  expect(read('index.html')).toMatch(/<i id="own-head">\$&<\/i>\s*<\/head>[^]*<aside id="banner".*own-banner/);
  expect(read('index.html')).not.toMatch(/<b>["<]/);
});

it('takes the owner’s articles, pages, HTML, languages, files and logo', () => {
  const { at, read, write, make } = workshop();
  write({
    'logo.png': 'picture',
    'own/uk/klondike.md': '\ufeff---\r\ntitle: "Косинка <b>"\r\npath: /\r\n---\r\n![](cat.png) [Про нас](about.md)',
    'own/uk/cat.png': 'cat',
    'own/uk/about.md': '# Про нас\n\n![](cat.png)',
    'own/uk/side.html': '<img src="ad.gif">',
    'own/ad.gif': 'ad',
    'own/ro/messages.json': '{ "shared": { "undo": "Înapoi" }, "site": { "freecell": "Celule" } }',
  });
  expect(make({ ...SOUND, logo: 'logo.png', content: 'own' }).stderr).toBe('');
  for (const part of [
    '<klondike-game',
    '<title>Косинка &#60;b&#62;',
    'src="./uk/cat.png"',
    'href="about/"',
    'src="./logo-',
  ])
    expect(read('index.html')).toContain(part);
  expect(read('freecell/index.html')).toMatch(/<freecell-game[^]*id="side"[^]*src="..\/ad.gif"/);
  expect(read('about/index.html')).toMatch(/<title>Про нас[^]*src="..\/uk\/cat.png"/);
  expect(read('ro/index.html')).toMatch(/messages-ro-[^]*>Celule</);
  expect([read('sitemap.xml').includes('/about/'), existsSync(at('public/ad.gif'))]).toEqual([true, true]);
});

it('warns of likely slips in the owner’s content', () => {
  const { write, make } = workshop();
  write({
    'own/side.html': 'ad',
    'own/uk/my cat.png': 'cat',
    'own/uk/about.md': '# A\n\n![](gone.png) ![](my%20cat.png) ![](my cat.png)',
    'own/ro/messages.json': '{ "shared": { "undo": "Înapoi", "Redo": "Refă" } }',
    'own/uk/messages.json': '{ "shared": { "undo": "Назад" } }',
  });
  const warnings = make({ ...SOUND, content: 'own' }).stdout.match(/^Warning.*/gm);
  const expected = [/en\/side.html/, /gone.png/, /%20/, /shared.Redo/, /ro\/messages.json lacks \d+/];
  expect(warnings).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

it('mends empty files and Windows line endings, and follows no link', () => {
  const { at, read, write, make } = workshop();
  make(SOUND);
  const page = read('index.html');
  write({ 'public/index.html': page.replaceAll('\n', '\r\n'), 'public/sitemap.xml': '', 'outside/index.html': page });
  expect([make(SOUND).stderr, read('index.html')]).toEqual(['', page]);
  rmSync(at('public/pl'), { recursive: true });
  symlinkSync(at('outside'), at('public/pl'));
  write({ 'public/robots.txt': 'mine' });
  expect(make(SOUND).stderr).toMatch(/pl is a link[^]*robots.txt/);
  make({ ...SOUND, languages: ['uk'] });
  expect(readdirSync(at('outside'))).toEqual(['index.html']);
});

it('reads comments, names a backslash’s line, and takes a url that ends in index.html', () => {
  const text = (more) =>
    `{\n// ours\n"name": "A", "languages": ["en"],\n"url": "https://example.com/a/index.html",\n${more}}`;
  expect(parseSettings(text(''), GAMES).url).toBe('https://example.com/a/');
  expect(() => parseSettings(text('"head": "parts\\head.html"'), GAMES)).toThrow(/Line 5.*backslash/);
});

it('any colours give readable text in both themes', () => {
  const colour = fc.stringMatching(/^#[\da-f]{6}$/);
  const given = fc.record({ surface: colour, text: colour, accent: colour, table: colour }, { requiredKeys: [] });
  fc.assert(
    fc.property(given, fc.constantFrom('light', 'dark'), (colours, theme) => {
      const all = { ...THEMES[theme], ...coloursFor(theme, colours) };
      const pairs = [
        ['text', 'surface'],
        ['accent', 'surface'],
        ['accent-text', 'accent'],
        ['table-text', 'table'],
      ];
      return pairs.every(([ink, ground]) => contrast(all[ink], all[ground]) >= 4.5);
    }),
    runs(200),
  );
});

it('has a page at its top even without FreeCell', () => {
  const { read, make } = workshop();
  make({ ...SOUND, games: ['spider'] });
  expect(read('pl/index.html')).toMatch(/canonical" href="[^"]*pl\/spider\/"[^]*<spider-game/);
});

it('removes its own pages that are gone, and never deletes or replaces another file', () => {
  const { at, read, make } = workshop();
  make(SOUND);
  for (const name of ['ads.txt', 'pl/notes.txt', 'pl/spider/index.html']) writeFileSync(at(`public/${name}`), 'mine');
  expect(make(SOUND)).toMatchObject({ status: 2, stderr: expect.stringContaining('pl/spider/index.html') });
  expect(make({ ...SOUND, languages: ['uk'] }).status).toBe(0);
  expect([
    existsSync(at('public/pl/index.html')),
    ...['ads.txt', 'pl/notes.txt', 'pl/spider/index.html'].map(read),
  ]).toEqual([false, 'mine', 'mine', 'mine']);
});

it('names a file that is missing or in another encoding, and writes nothing', () => {
  const { at, make } = workshop();
  expect(make({ ...SOUND, banner: 'gone.html' })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/banner.*gone/),
  });
  expect(make(Buffer.from(JSON.stringify({ ...SOUND, name: 'Pasj\xe0ns' }), 'latin1')).stderr).toContain('UTF-8');
  expect(existsSync(at('public'))).toBe(false);
});

it.each([
  ['colors', { colors: {} }],
  ['name', { name: undefined }],
  ['url', { url: 'example.com' }],
  ['url', { url: 'javascript:alert(1)' }],
  ['url', { url: 'https://me:secret@example.com/' }],
  ['languages', { languages: ['ua'] }],
  ['languages', { languages: ['uk', 'uk'] }],
  ['games', { games: [] }],
  ['colours.table', { colours: { table: 'red}</style>' } }],
  ['colours.felt', { colours: { felt: '#123' } }],
  ['defaults.theme', { defaults: { theme: 'pink' } }],
  ['head', { head: 5 }],
])('refuses a bad %s by name', (key, change) => {
  expect(() => parseSettings(JSON.stringify({ ...SOUND, ...change }), GAMES)).toThrow(`“${key}”`);
});

it('reads any value under any key, or refuses it by that key', () => {
  const keys = fc.constantFrom(
    'name',
    'url',
    'languages',
    'games',
    'colours',
    'defaults',
    'head',
    'banner',
    'logo',
    'content',
    'offline',
    'toString',
  );
  fc.assert(
    fc.property(keys, fc.jsonValue(), (key, value) => {
      try {
        return parseSettings(JSON.stringify({ ...SOUND, [key]: value }), GAMES).url.endsWith('/');
      } catch ({ code, message }) {
        return code === 'bad-site' && message.startsWith(`“${key}`);
      }
    }),
    runs(500),
  );
});
