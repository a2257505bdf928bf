// Bundles what `tsc` left in build/js. Run it through `npm run build`, which does the steps around it.
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { loadableChunks, unwordedErrors } from './tools/build/chunks.ts';

// Without `keepClosingSlash` the minifier breaks SVG.
const templates = () => minifyTemplates({ options: { minifyOptions: { keepClosingSlash: true } } });

/** @param {import('rollup').PreRenderedChunk} chunk */
const nameOf = (chunk) => (chunk.moduleIds.some((id) => id.endsWith('binary.js')) ? 'solver' : '[name]');

/** @type {import('rollup').RollupOptions[]} */
export default [
  {
    input: { 'freecell-game': 'build/js/index.js' },
    preserveEntrySignatures: false,
    plugins: [nodeResolve({ browser: true, exportConditions: ['production'] }), templates(), unwordedErrors()],
    output: {
      dir: 'dist',
      format: 'amd',
      generatedCode: { preset: 'es2015', symbols: false },
      minifyInternalExports: true,
      hashCharacters: 'hex',
      chunkFileNames: (chunk) => `freecell-${nameOf(chunk)}-[hash].js`,
      plugins: [loadableChunks()],
    },
  },
  {
    input: {
      index: 'build/js/index.js',
      element: 'build/js/element/index.js',
      engine: 'build/js/games/freecell/engine/index.js',
      solver: 'build/js/games/freecell/solver/index.js',
      jsx: 'build/js/jsx.js',
      cli: 'build/js/cli/index.js',
      'survey-thread': 'build/js/cli/survey-thread.js',
    },
    external: /^(?:lit\b|node:)/,
    plugins: [templates()],
    // The JSX entry is types alone.
    onwarn: (warning, warn) => warning.code === 'EMPTY_BUNDLE' || warn(warning),
    output: { dir: 'dist/lib', chunkFileNames: 'chunks/[name]-[hash].js', hoistTransitiveImports: false },
  },
];
