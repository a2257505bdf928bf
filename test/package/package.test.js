/* Installs the package as a site would, outside the checkout, and uses it every way that the docs promise. */
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { toolPath } from '../../tools/run.ts';
import { serve } from '../../tools/server.ts';
import { example } from '../support/docs.js';
import { IS_LONG } from '../support/long.js';
import { usePages } from '../support/pages.js';
import vue from '@vitejs/plugin-vue';
import webpack from 'webpack';

const { visit } = usePages();
const scratch = mkdtempSync(join(tmpdir(), 'freecell-'));
const LINKED = ['react', 'react-dom', 'vue', '@types/react', '@types/react-dom'];
const GAME = '<freecell-game deal="1" lang="uk"></freecell-game>';
let tarball;

/** It must not block: the shared browser holds every new page back until each connected worker has answered. */
async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout;
  } catch (cause) {
    throw new Error(`${command} ${args.join(' ')}\n${cause.stdout}${cause.stderr}`, { cause });
  }
}

const tool = (cwd, name, command, ...args) => run(cwd, process.execPath, toolPath(name, command), ...args);

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

async function show(folder, address = '/') {
  const site = await serve(folder);
  onTestFinished(() => site.close());
  return visit(site.origin + address);
}

async function expectHints(page) {
  const hint = await page.$eval('freecell-game', async (game) => {
    await game.openDialog('help');
    return game.hint();
  });
  expect(hint.status).toBe('winnable');
  expect(await page.$('pierce/dialog')).not.toBeNull();
}

const win = (page) =>
  page.$eval('freecell-game', async (game) => (await game.solve()).moves.map((move) => game.move(move)).length);

beforeAll(async () => {
  // Packing in place would build everything again. The install from git shows that `prepare` works.
  const manifest = { ...JSON.parse(readFileSync('package.json')), scripts: {} };
  const staged = join(scratch, 'staged');
  for (const name of ['dist', 'custom-elements.json', 'README.md', 'LICENSE'])
    cpSync(name, join(staged, name), { recursive: true });
  write(staged, { 'package.json': JSON.stringify(manifest) });
  await run(staged, 'npm', 'pack', '--pack-destination', scratch);
  tarball = join(scratch, `freecell-game-${JSON.parse(readFileSync('package.json')).version}.tgz`);
});
afterAll(() => rmSync(scratch, { recursive: true }));

it('passes publint and attw', async () => {
  expect(await tool('.', 'publint', 'publint', 'run', tarball, '--strict')).toContain('All good');
  await expect(tool('.', '@arethetypeswrong/cli', 'attw', tarball, '--profile', 'esm-only')).resolves.toBeTypeOf(
    'string',
  );
});

describe.each(IS_LONG ? ['tarball', 'git'] : ['tarball'])('installed from a %s', (source) => {
  const app = join(scratch, source);

  beforeAll(async () => {
    write(app, {
      'package.json': '{ "private": true, "type": "module" }',
      'index.html': `<script type="module" src="/src/index.js"></script>
        <script type="module" src="/src/others.js"></script>
        ${GAME}<klondike-game deal="2"></klondike-game><spider-game deal="2"></spider-game>`,
      'src/others.js': `import 'freecell-game/klondike'; import 'freecell-game/spider';`,
      'tag.html': `<script src="node_modules/freecell-game/dist/freecell-game.js"></script>${GAME}`,
      'webpack.html': `<meta charset="utf-8"><script src="dist/main.js"></script>${GAME}`,
      'src/index.js': `import 'freecell-game';`,
    });
    // Git installs what is committed, not the working tree.
    await run(
      app,
      'npm',
      'install',
      '--no-audit',
      '--no-fund',
      source === 'git' ? `git+${pathToFileURL(resolve('.'))}` : tarball,
    );
    mkdirSync(join(app, 'node_modules/@types'), { recursive: true });
    for (const name of LINKED) symlinkSync(resolve('node_modules', name), join(app, 'node_modules', name));
  }, 600_000);

  it('imports on a server, and has its command', async () => {
    const script = `import 'freecell-game'; import 'freecell-game/element'; import 'freecell-game/jsx';
      import { deal } from 'freecell-game/engine'; import { solve } from 'freecell-game/solver';
      console.log((await solve(deal(1))).status);`;
    expect(await run(app, process.execPath, '--input-type=module', '-e', script)).toBe('solved\n');
    expect(await run(app, 'node_modules/.bin/freecell-game', 'survey', '11000', '12000', '--jobs', '2')).toContain(
      '11982 impossible',
    );
  });

  it.each(['klondike', 'spider'])('has the entries of %s', async (game) => {
    const script = `import 'freecell-game/${game}'; import 'freecell-game/${game}/element'; import 'freecell-game/${game}/jsx';
      import { deal } from 'freecell-game/${game}/engine'; import { solve } from 'freecell-game/${game}/solver';
      console.log((await solve(deal(2))).status);`;
    expect(await run(app, process.execPath, '--input-type=module', '-e', script)).toBe('solved\n');
  });

  it('writes a site that plays', async () => {
    write(app, { 'site.json': '{ "name": "Cards", "url": "https://example.com/", "languages": ["uk"] }' });
    await run(app, 'npx', 'freecell-game', 'site', 'site.json', 'public/');
    await expectHints(await show(join(app, 'public'), '/?deal=1'));
  });

  it('works from a script tag, with Lit’s production build whatever NODE_ENV says', async () => {
    await expectHints(await show(app, '/tag.html'));
    expect(
      readFileSync(join(app, 'node_modules/freecell-game/dist/freecell-game.js'), 'utf8').includes('dev mode'),
    ).toBe(false);
  });

  // Both have the same files, so the bundlers need see only one.
  if (source === 'git') return;

  it('works in a Vite build, with all three games on one page', async () => {
    await build({ root: app, logLevel: 'error', build: { outDir: 'vite' } });
    const page = await show(join(app, 'vite'));
    await expectHints(page);
    for (const tag of ['klondike-game', 'spider-game'])
      expect((await page.$eval(tag, (game) => game.hint())).status).toBe('winnable');
  });

  it('works in Vite’s dev server', async () => {
    const server = await createServer({
      root: app,
      logLevel: 'error',
      optimizeDeps: { entries: 'index.html' },
      server: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => server.close());
    await server.listen();
    await expectHints(await visit(server.resolvedUrls.local[0]));
  });

  it('works in a webpack build', async () => {
    const stats = await promisify(webpack)({ context: app, mode: 'production', output: { path: join(app, 'dist') } });
    expect(stats.toJson().errors).toEqual([]);
    await expectHints(await show(app, '/webpack.html'));
  });

  it('the docs’ React and Vue examples type-check, build, and hear a win', async () => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      jsx: 'react-jsx',
      module: 'preserve',
      target: 'es2022',
      types: [],
    };
    write(app, {
      'tsconfig.json': JSON.stringify({ compilerOptions, include: ['frameworks'] }),
      'frameworks/Game.tsx': example('embedding.md', 'React 19'),
      'frameworks/Game.vue': example('embedding.md', 'Vue'),
      'frameworks/react.tsx': `import { createRoot } from 'react-dom/client'; import { Game } from './Game';
        createRoot(document.querySelector('div')!).render(<Game />);`,
      'frameworks/vue.ts': `import { createApp } from 'vue'; import Game from './Game.vue'; createApp(Game).mount('div');`,
      'frameworks/types.tsx': `import 'freecell-game';
        const game = document.createElement('freecell-game');
        game.addEventListener('move', ({ detail }) => detail.auto.length);
        game.addEventListener('click', ({ clientX }) => clientX);
        // @ts-expect-error A deal's event has no cards.
        game.addEventListener('deal', ({ detail }) => detail.cards);
        // @ts-expect-error A position is read-only.
        game.position.columns[0].pop();
        // @ts-expect-error A deal is not a boolean.
        export const wrong = <freecell-game deal={true} />;`,
      'react.html': '<div></div><script type="module" src="/frameworks/react.tsx"></script>',
      'vue.html': '<div></div><script type="module" src="/frameworks/vue.ts"></script>',
    });
    await tool(app, 'vue-tsc', 'vue-tsc');
    const plugins = [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'freecell-game' } } })];
    const input = ['react.html', 'vue.html'].map((name) => join(app, name));
    await build({
      root: app,
      logLevel: 'error',
      plugins,
      esbuild: { jsxDev: false },
      build: { outDir: 'built', rollupOptions: { input } },
    });
    for (const name of ['react', 'vue']) {
      const page = await show(join(app, 'built'), `/${name}.html`);
      const options = await page.$eval('freecell-game', ({ deal, cells, lang, storageKey, noToolbar, shareable }) => [
        deal,
        cells,
        lang,
        storageKey,
        noToolbar,
        shareable,
      ]);
      expect(options).toEqual([1, 3, 'uk', 'club', false, true]);
      const moves = await win(page);
      await page.waitForFunction(`document.querySelector('p').textContent === 'Won in ${moves} moves'`);
    }
  });
});
