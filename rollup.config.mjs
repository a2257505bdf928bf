// Bundles what `tsc` left in build/js. Run it through `npm run build`, which does the steps around it.
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { TEXTS } from './src/games/freecell/texts/index.ts';
import { loadableChunks } from './tools/build/chunks.ts';
import { unwordedErrors } from './tools/build/errors.ts';
import { shortNames } from './tools/build/names.ts';
import { splitTexts } from './tools/build/texts.ts';

const GAME = 'build/js/games/freecell';
const texts = () => splitTexts(`${GAME}/index.js`, `${GAME}/texts/index.js`, TEXTS);

// Without `keepClosingSlash` the minifier breaks SVG.
const templates = () => minifyTemplates({ options: { minifyOptions: { keepClosingSlash: true } } });

/** @param {import('rollup').PreRenderedChunk} chunk */
const nameOf = (chunk) => (chunk.moduleIds.some((id) => id.endsWith('binary.js')) ? 'solver' : '[name]');

/** @type {import('rollup').RollupOptions[]} */
export default [
  {
    input: { 'freecell-game': `${GAME}/index.js` },
    preserveEntrySignatures: false,
    plugins: [nodeResolve({ browser: true, exportConditions: ['production'] }), templates(), texts(), unwordedErrors()],
    output: {
      dir: 'dist',
      format: 'amd',
      amd: { autoId: true },
      generatedCode: { preset: 'es2015', symbols: false },
      minifyInternalExports: true,
      hashCharacters: 'hex',
      chunkFileNames: (chunk) => `freecell-${nameOf(chunk)}-[hash:6].js`,
      plugins: [loadableChunks(shortNames('src/games/freecell/index.ts'))],
    },
  },
  {
    input: {
      index: `${GAME}/index.js`,
      element: `${GAME}/exports.js`,
      engine: `${GAME}/engine/index.js`,
      solver: `${GAME}/solver/index.js`,
      jsx: `${GAME}/jsx.js`,
      cli: 'build/js/cli/index.js',
      'survey-thread': 'build/js/cli/survey-thread.js',
    },
    external: /^(?:lit\b|encoding-japanese$|node:)/,
    plugins: [templates(), texts()],
    // The JSX entry is types alone.
    onwarn: (warning, warn) => warning.code === 'EMPTY_BUNDLE' || warn(warning),
    output: { dir: 'dist/lib', chunkFileNames: 'chunks/[name]-[hash].js', hoistTransitiveImports: false },
  },
];
