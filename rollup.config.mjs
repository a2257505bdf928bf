// Bundles what `tsc` left in build/js. Run it through `npm run build`, which does the steps around it.
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { ALL_TEXTS } from './src/games/freecell/texts/all.ts';
import { TEXTS } from './src/games/freecell/texts/index.ts';
import { loadableChunks } from './tools/build/chunks.ts';
import { unwordedErrors } from './tools/build/errors.ts';
import { shortNames } from './tools/build/names.ts';
import { retriedImports, sharedUpFront } from './tools/build/package.ts';
import { packedTexts, selfContained } from './tools/build/standalone.ts';
import { splitTexts } from './tools/build/texts.ts';

const GAME = 'build/js/games/freecell';

const NAMES = shortNames('src/games/freecell/frame.ts');
const texts = () => splitTexts(`${GAME}/index.js`, `${GAME}/texts/index.js`, TEXTS);
const withLit = () => nodeResolve({ browser: true, exportConditions: ['production'] });
// Without `keepClosingSlash` the minifier breaks SVG.
const templates = () => minifyTemplates({ options: { minifyOptions: { keepClosingSlash: true } } });

/** @param {import('rollup').PreRenderedChunk} chunk */
const nameOf = (chunk) => (chunk.moduleIds.some((id) => id.endsWith('binary.js')) ? 'solver' : '[name]');

/** @type {(entry: string, file: string) => import('rollup').RollupOptions} */
const standalone = (entry, file) => ({
  input: `${GAME}/${entry}`,
  preserveEntrySignatures: false,
  plugins: [withLit(), templates(), packedTexts(`${GAME}/texts`, ALL_TEXTS), unwordedErrors()],
  output: {
    file: `dist/standalone/${file}`,
    format: 'iife',
    inlineDynamicImports: true,
    freeze: false,
    plugins: [selfContained(NAMES)],
  },
});

/** @type {import('rollup').RollupOptions[]} */
export default [
  // The script-tag file, and its chunks.
  {
    input: { 'freecell-game': `${GAME}/index.js` },
    preserveEntrySignatures: false,
    plugins: [withLit(), templates(), texts(), unwordedErrors()],
    output: {
      dir: 'dist',
      format: 'amd',
      amd: { autoId: true },
      generatedCode: { preset: 'es2015', symbols: false },
      minifyInternalExports: true,
      hashCharacters: 'hex',
      chunkFileNames: (chunk) => `freecell-${nameOf(chunk)}-[hash:6].js`,
      plugins: [loadableChunks(NAMES)],
    },
  },
  standalone('index.js', 'freecell-game.js'),
  standalone('frame.js', 'freecell.html'),
  // The package's element.
  {
    input: { index: `${GAME}/index.js`, element: `${GAME}/exports.js` },
    external: /^lit\b/,
    plugins: [templates(), texts(), retriedImports()],
    output: {
      dir: 'dist/lib',
      chunkFileNames: 'element/[name]-[hash].js',
      manualChunks: sharedUpFront,
      hoistTransitiveImports: false,
    },
  },
  // The rest of the package.
  {
    input: {
      engine: `${GAME}/engine/index.js`,
      solver: `${GAME}/solver/index.js`,
      jsx: `${GAME}/jsx.js`,
      cli: 'build/js/cli/index.js',
      'survey-thread': 'build/js/cli/survey-thread.js',
    },
    external: /^(?:encoding-japanese$|node:)/,
    // The JSX entry is types alone.
    onwarn: (warning, warn) => warning.code === 'EMPTY_BUNDLE' || warn(warning),
    output: { dir: 'dist/lib', chunkFileNames: 'chunks/[name]-[hash].js', hoistTransitiveImports: false },
  },
];
