/* The package's entries, as modules for a bundler or a server. */
import { chmod, readFile } from 'node:fs/promises';
import { basename, posix } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { type Plugin, rollup } from 'rollup';
import { NAMES, within } from './games.js';
import { bootScript, templates, typescript } from './plugins.js';
import { chunkName } from './scripts.js';

/** Passes each `import()` through src/boot/package-loader.ts. All of a game's chunks lie in one folder. */
const retriedImports = (): Plugin => ({
  name: 'retried-imports',
  renderDynamicImport: ({ targetChunk }) => ({
    left: 'importing(() => import(',
    right: `), './${basename(targetChunk?.fileName ?? '')}')`,
  }),
  intro: ({ dynamicImports }) => (dynamicImports.length ? bootScript('package-loader', 'importing') : ''),
});

/** Each game's element is bundled alone, so that none of its chunks imports another that may fail. */
export async function buildElement(game: string): Promise<void> {
  const bundle = await rollup({
    input: { index: `src/games/${game}/index.ts`, element: `src/games/${game}/element.ts` },
    external: /^lit\b/,
    plugins: [typescript(), templates(), retriedImports()],
  });
  await bundle.write({
    dir: within('dist/lib', game),
    chunkFileNames: (chunk) => `element/${chunkName(chunk)}-[hash].js`,
    hoistTransitiveImports: false,
  });
}

const entriesOf = (game: string): [name: string, file: string][] =>
  Object.entries({ engine: 'engine/index', solver: 'solver/index', jsx: 'jsx' }).map(([entry, file]) => [
    posix.join(within('.', game), entry),
    `src/games/${game}/${file}.ts`,
  ]);

/** The command line's text decoder is bundled, so that a site need not install it. Its licence asks to go along. */
const decoderLicence = async (): Promise<string> =>
  `/*! Includes @exodus/bytes.\n\n${await readFile('node_modules/@exodus/bytes/LICENSE', 'utf8')}*/`;

/** The rest is bundled for all games at once, so that they share one class of errors. */
export async function buildHeadless(): Promise<void> {
  const bundle = await rollup({
    input: {
      ...Object.fromEntries(NAMES.flatMap(entriesOf)),
      cli: 'src/cli/index.ts',
      'survey-thread': 'src/cli/survey-thread.ts',
    },
    external: /^node:/,
    plugins: [typescript(), nodeResolve()],
    // The JSX entries are types alone.
    onwarn: (warning, warn) => warning.code === 'EMPTY_BUNDLE' || warn(warning),
  });
  await bundle.write({
    dir: 'dist/lib',
    chunkFileNames: 'chunks/[name]-[hash].js',
    intro: ({ name }) => (name === 'cli' ? decoderLicence() : ''),
    hoistTransitiveImports: false,
  });
  await chmod('dist/lib/cli.js', 0o755);
}
