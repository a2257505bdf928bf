/* Every bundle of the game. `npm run build` also writes the types, the manifest, the texts and the demo site. */
import { posix } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { tsImport } from 'tsx/esm/api';

/** @type {typeof import('./tools/build/rollup.js')} */
const { NAMES, within, generateSources, chunkName, ...plugin } = await tsImport(
  './tools/build/rollup.ts',
  import.meta.url,
);

await generateSources();

/** @type {(game: string, ...first: import('rollup').Plugin[]) => import('rollup').RollupOptions} */
const forScriptTag = (game, ...first) => ({
  input: { [`${game}-game`]: `register:${game}` },
  preserveEntrySignatures: false,
  plugins: [
    ...first,
    plugin.registration(),
    plugin.typescript(),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    plugin.minifyTemplates(),
  ],
});

/**
 * A game as a script with its lazy chunks.
 * @type {(game: string) => import('rollup').RollupOptions}
 */
const script = (game) => ({
  ...forScriptTag(game),
  output: {
    dir: 'dist',
    format: 'amd',
    amd: { autoId: true },
    generatedCode: { preset: 'es2015', symbols: false },
    minifyInternalExports: true,
    hashCharacters: 'hex',
    chunkFileNames: (chunk) => `${game}-${chunkName(chunk)}-[hash:6].js`,
    plugins: [plugin.forOurLoader()],
  },
});

/**
 * A game as one standalone script, with a page for a frame.
 * @type {(game: string) => import('rollup').RollupOptions}
 */
const standalone = (game) => ({
  ...forScriptTag(game, plugin.withoutScreenshots()),
  output: {
    dir: 'dist/standalone',
    format: 'iife',
    inlineDynamicImports: true,
    freeze: false,
    plugins: [plugin.standalone(game)],
  },
});

/**
 * A game's element, as modules for a bundler. Each game is bundled alone, so that no lazy chunk imports another.
 * @type {(game: string) => import('rollup').RollupOptions}
 */
const element = (game) => ({
  input: { index: `register:${game}`, element: `src/games/${game}/element.ts` },
  external: /^lit\b/,
  plugins: [
    plugin.registration(),
    plugin.typescript(),
    nodeResolve(),
    plugin.minifyTemplates(),
    plugin.retriedImports(),
    plugin.withLicences(),
  ],
  output: {
    dir: within('dist/lib', game),
    chunkFileNames: (chunk) => `element/${chunkName(chunk)}-[hash].js`,
    hoistTransitiveImports: false,
  },
});

/**
 * The engines, the solvers, the screenshot reader and the command line. They are bundled together, so that they share one class of errors.
 * @type {import('rollup').RollupOptions}
 */
const headless = {
  input: {
    ...Object.fromEntries(
      NAMES.flatMap((game) =>
        ['engine', 'solver'].map((entry) => [
          posix.join(within('.', game), entry),
          `src/games/${game}/${entry}/index.ts`,
        ]),
      ),
    ),
    screenshot: 'src/games/freecell/screenshot/index.ts',
    cli: 'src/cli/index.ts',
    'survey-thread': 'src/cli/survey-thread.ts',
  },
  external: /^node:/,
  plugins: [plugin.typescript(), nodeResolve(), plugin.withLicences(), plugin.command('cli')],
  output: { dir: 'dist/lib', chunkFileNames: 'chunks/[name]-[hash].js', hoistTransitiveImports: false },
};

export default [...[script, standalone, element].flatMap((bundle) => NAMES.map(bundle)), headless];
