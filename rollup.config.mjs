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

/**
 * A game for a script tag: a script with its lazy chunks, and the same as one standalone script with a page for a frame.
 * @type {(game: string) => import('rollup').RollupOptions}
 */
const scripts = (game) => ({
  input: { [`${game}-game`]: `register:${game}` },
  preserveEntrySignatures: false,
  plugins: [
    plugin.registration(),
    plugin.typescript(),
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    plugin.minifyTemplates(),
  ],
  output: [
    {
      dir: 'dist',
      format: 'amd',
      amd: { autoId: true },
      generatedCode: { preset: 'es2015', symbols: false },
      minifyInternalExports: true,
      hashCharacters: 'hex',
      chunkFileNames: (chunk) => `${game}-${chunkName(chunk)}-[hash:6].js`,
      plugins: [plugin.forOurLoader()],
    },
    {
      dir: 'dist/standalone',
      format: 'iife',
      inlineDynamicImports: true,
      freeze: false,
      plugins: [plugin.standalone(game)],
    },
  ],
});

/**
 * A game's element, as modules for a bundler. Each game is bundled alone, so that no lazy chunk imports another.
 * @type {(game: string) => import('rollup').RollupOptions}
 */
const element = (game) => ({
  input: { index: `register:${game}`, element: `src/games/${game}/element.ts` },
  external: /^lit\b/,
  plugins: [plugin.registration(), plugin.typescript(), plugin.minifyTemplates(), plugin.retriedImports()],
  output: {
    dir: within('dist/lib', game),
    chunkFileNames: (chunk) => `element/${chunkName(chunk)}-[hash].js`,
    hoistTransitiveImports: false,
  },
});

/**
 * The engines, the solvers and the command line. They are bundled together, so that they share one class of errors.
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
    cli: 'src/cli/index.ts',
    'survey-thread': 'src/cli/survey-thread.ts',
  },
  external: /^node:/,
  plugins: [plugin.typescript(), nodeResolve(), plugin.command('cli')],
  output: { dir: 'dist/lib', chunkFileNames: 'chunks/[name]-[hash].js', hoistTransitiveImports: false },
};

export default [...NAMES.map(scripts), ...NAMES.map(element), headless];
