/* The public surface. A release may add to these lists, but nothing may leave them. */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { TEXTS } from '../support/texts.js';

const words = (text) => text.split(/\s+/).sort();
const read = (file) => readFileSync(file, 'utf8');

const EXPORTS = {
  index: 'FreecellGame',
  element: 'FreecellGame',
  engine: 'FreecellError dailyDeal deal formatBoard formatMoves isWon legalMoves parseBoard parseMoves play replay',
  solver: 'puzzle solve',
};

const OTHERS = ['klondike', 'spider'];

const ELEMENT = {
  attributes:
    'deal lang cells puzzle board storage-key no-storage no-toolbar no-hints locked shareable share-url defaults paused',
  members: `deal cells puzzle board state messages storageKey noStorage noToolbar noHints locked shareable shareUrl position moveCount elapsed won
    canUndo canRedo newGame restart move undo redo hint solve undoToWinnable openDialog defaults check watch paused statistics`,
  events: 'deal move undo redo hint verdict stuck win next-game puzzle share pause resume game-error',
  slots: 'win actions menu',
  cssParts: 'game board card drawing back cell foundation column toolbar button status notice dialog win',
  cssProperties: words(
    'table table-text surface text accent accent-text highlight card back red black diamonds clubs radius card-radius font duration',
  )
    .map((name) => `--freecell-${name}`)
    .join(' '),
};

const [element] = JSON.parse(read('custom-elements.json')).modules[0].declarations;
const files = readdirSync('dist').filter((name) => name.startsWith('freecell'));
const english = files
  .filter((name) => !/^freecell-[a-z]{2}-/.test(name))
  .map((name) => read(`dist/${name}`))
  .join('');
const code = files.map((name) => read(`dist/${name}`)).join('');

it.each(Object.keys(EXPORTS))('the %s entry imports without a DOM, and has its exports', async (entry) => {
  expect(Object.keys(await import(`../../dist/lib/${entry}.js`)).sort()).toEqual(words(EXPORTS[entry]));
});

it('the package has its entries', () => {
  const { exports, bin, dependencies } = JSON.parse(read('package.json'));
  expect(Object.keys(exports)).toEqual([
    '.',
    './element',
    './engine',
    './solver',
    './screenshot',
    './jsx',
    ...OTHERS.flatMap((game) => ['', '/element', '/engine', '/solver', '/jsx'].map((entry) => `./${game}${entry}`)),
    './dist/*',
    './custom-elements.json',
    './package.json',
  ]);
  expect([Object.keys(bin), Object.keys(dependencies)]).toEqual([['freecell-game'], ['lit']]);
});

it('the command line has its flags', () => {
  expect(
    [
      ...new Set(
        spawnSync(process.execPath, ['dist/lib/cli.js', '--help'], { encoding: 'utf8' }).stdout.match(
          /(?<=^ {2})--\w+/gm,
        ),
      ),
    ].sort(),
  ).toEqual(words('--game --cells --draw --suits --json --first --jobs --verify --memory --help --version'));
});

it.each(Object.keys(ELEMENT))('the manifest has the element’s %s, and the docs name each', (kind) => {
  const names = element[kind].map(({ name }) => name);
  expect(names.toSorted()).toEqual(words(ELEMENT[kind]));
  const docs = read('docs/api.md') + read('docs/theming.md');
  expect(names.filter((name) => !docs.includes(`\`${name}\``) && !docs.includes(`\`${name}(`))).toEqual([]);
});

it('the manifest’s properties are those in the code', () => {
  expect([...new Set(code.match(/--freecell-[\w-]+/g))].sort()).toEqual(words(ELEMENT.cssProperties));
});

describe('the downloads', () => {
  it('keep Lit’s licence notice', () => {
    expect(read('dist/freecell-game.js').slice(0, 200)).toContain('BSD-3-Clause');
  });

  it('every English text is in some download', () => {
    expect(Object.keys(TEXTS.en).filter((key) => !new RegExp(`[{,]"?${key}"?:`).test(english))).toEqual([]);
  });

  it.each(['WebAssembly', 'Paul Alfille', 'solitaire-save'])('"%s" waits in a chunk', (text) => {
    expect([code.includes(text), read('dist/freecell-game.js').includes(text)]).toEqual([true, false]);
  });
});

describe.each(OTHERS)('%s', (game) => {
  const { variant, parts } = {
    klondike: { variant: 'draw', parts: 'stock waste' },
    spider: { variant: 'suits', parts: 'stock' },
  }[game];

  const chunks = readdirSync('dist').filter((name) => name.startsWith(game));

  it.each(Object.keys(EXPORTS))('its %s entry has the exports of FreeCell’s, and any of its own', async (entry) => {
    const names = words(EXPORTS[entry].replace('FreecellGame', `${game[0].toUpperCase()}${game.slice(1)}Game`));
    expect(Object.keys(await import(`../../dist/lib/${game}/${entry}.js`)).sort()).toEqual(
      entry === 'solver' ? ['advise', 'solve'] : names,
    );
  });

  it.each(Object.keys(ELEMENT))('its element has the %s of FreeCell’s, and its own, and the docs name each', (kind) => {
    const [own] = JSON.parse(read('custom-elements.json')).modules.find(({ path }) => path.includes(game)).declarations;
    const more = kind === 'members' ? ' score' : '';
    const names = own[kind].map(({ name }) => name);
    expect(names.toSorted()).toEqual(
      words(ELEMENT[kind].replace(' puzzle', '').replace('cells', variant).replace(' cell ', ` ${parts} `) + more),
    );
    const docs = read('docs/api.md') + read('docs/theming.md');
    expect(names.filter((name) => !docs.includes(`\`${name}\``) && !docs.includes(`\`${name}(`))).toEqual([]);
  });

  it('has every English text that its guide shows, and every text in each language', async () => {
    const { GUIDE } = await import(`../../src/games/${game}/texts/guide.ts`);
    const { en } = JSON.parse(read(`dist/messages/${game}/en.json`));
    const all = chunks
      .filter((name) => !/^\w+-[a-z]{2}-/.test(name))
      .map((name) => read(`dist/${name}`))
      .join('');
    const shown = Object.keys(en).filter((key) => JSON.stringify(GUIDE).includes(`"${key}"`));
    expect(shown.filter((key) => !new RegExp(`[{,]"?${key}"?:`).test(all))).toEqual([]);
    for (const tag of ['uk', 'pl', 'de'])
      expect(Object.keys(JSON.parse(read(`dist/messages/${game}/${tag}.json`))[tag])).toEqual(Object.keys(en));
  });

  it('is in none of FreeCell’s files', () => {
    expect(code).not.toMatch(new RegExp(`${game}-game|knowsHidden:|\\.stocked::before`));
  });
});
