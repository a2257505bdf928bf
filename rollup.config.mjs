// Bundles what `tsc` left in build/js, for the game that GAME names. Run it through `npm run build`, which does the steps around it.
import { posix } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { loadableChunks } from './tools/build/chunks.ts';
import { unwordedErrors } from './tools/build/errors.ts';
import { GAMES, textsOf, within } from './tools/build/games.ts';
import { shortNames } from './tools/build/names.ts';
import { retriedImports, sharedUpFront } from './tools/build/package.ts';
import { packedBinary, packedTexts, selfContained } from './tools/build/standalone.ts';
import { splitTexts } from './tools/build/texts.ts';

const name = process.env.GAME ?? GAMES[0];
const GAME = `build/js/games/${name}`;
const ALL_TEXTS = await textsOf(name);

const NAMES = shortNames(`src/games/${name}/index.ts`);
const texts = () => splitTexts(`${GAME}/index.js`, `${GAME}/texts/index.js`, { en: ALL_TEXTS.en, uk: ALL_TEXTS.uk });
const withLit = () => nodeResolve({ browser: true, exportConditions: ['production'] });
// Without `keepClosingSlash` the minifier breaks SVG.
const templates = () => minifyTemplates({ options: { minifyOptions: { keepClosingSlash: true } } });

/** @param {import('rollup').PreRenderedChunk} chunk */
const nameOf = (chunk) => (chunk.moduleIds.some((id) => id.endsWith('binary.js')) ? 'solver' : '[name]');

/** @type {import('rollup').RollupOptions} */
const standalone = {
  input: `${GAME}/index.js`,
  preserveEntrySignatures: false,
  plugins: [
    withLit(),
    templates(),
    packedTexts(`${GAME}/texts`, ALL_TEXTS),
    packedBinary(`${GAME}/solver/binary.js`),
    unwordedErrors(),
  ],
  output: {
    file: `dist/standalone/${name}-game.js`,
    format: 'iife',
    inlineDynamicImports: true,
    freeze: false,
    plugins: [selfContained(name, NAMES)],
  },
};

/** @param {string} game */
const entriesOf = (game) =>
  Object.entries({ engine: 'engine/index', solver: 'solver/index', jsx: 'jsx' }).map(([entry, file]) => [
    posix.join(within('.', game), entry),
    `build/js/games/${game}/${file}.js`,
  ]);

/**
 * The rest of the package, for all games at once, so that they share one class of errors.
 * @type {import('rollup').RollupOptions}
 */
const headless = {
  input: {
    ...Object.fromEntries(GAMES.flatMap(entriesOf)),
    cli: 'build/js/cli/index.js',
    'survey-thread': 'build/js/cli/survey-thread.js',
  },
  external: /^(?:encoding-japanese$|node:)/,
  // The JSX entries are types alone.
  onwarn: (warning, warn) => warning.code === 'EMPTY_BUNDLE' || warn(warning),
  output: { dir: 'dist/lib', chunkFileNames: 'chunks/[name]-[hash].js', hoistTransitiveImports: false },
};

/** @type {import('rollup').RollupOptions[]} */
export default [
  // The script-tag file, and its chunks.
  {
    input: { [`${name}-game`]: `${GAME}/index.js` },
    preserveEntrySignatures: false,
    plugins: [withLit(), templates(), texts(), unwordedErrors()],
    output: {
      dir: 'dist',
      format: 'amd',
      amd: { autoId: true },
      generatedCode: { preset: 'es2015', symbols: false },
      minifyInternalExports: true,
      hashCharacters: 'hex',
      chunkFileNames: (chunk) => `${name}-${nameOf(chunk)}-[hash:6].js`,
      plugins: [loadableChunks(NAMES)],
    },
  },
  standalone,
  // The package's element.
  {
    input: { index: `${GAME}/index.js`, element: `${GAME}/exports.js` },
    external: /^lit\b/,
    plugins: [templates(), texts(), retriedImports()],
    output: {
      dir: within('dist/lib', name),
      chunkFileNames: 'element/[name]-[hash].js',
      manualChunks: sharedUpFront,
      hoistTransitiveImports: false,
    },
  },
  ...(name === GAMES[0] ? [headless] : []),
];
