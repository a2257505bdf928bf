/* The plugins and helpers of rollup.config.mjs. */
import { existsSync, readFileSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import minifyHtml from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'esbuild';
import { minifySync } from 'oxc-minify';
import { type Plugin, type PreRenderedChunk, rollup } from 'rollup';
import { registeringModule } from './entries.js';
import { titleOf } from './games.js';

import { licencesFor } from './licences.js';

export { NAMES, within } from './games.js';
export { generateSources } from './sources.js';

/** Without it, a classic script that is served with no charset is read in the page's, which garbles Ukrainian. */
const BYTE_ORDER_MARK = '\ufeff';
/** These licences ask that their notices travel with the code. */
const LICENCES =
  '/*! freecell-game: MIT. Includes Lit: @license Copyright 2017 Google LLC SPDX-License-Identifier: BSD-3-Clause, ' +
  'and glyphs of Roboto: Copyright 2011 The Roboto Project Authors SPDX-License-Identifier: OFL-1.1\n\n' +
  `${readFileSync('node_modules/lit/LICENSE', 'utf8')}*/\n`;
/** A chunk's `define` only puts its module where src/boot/script-loader.ts looks for it. */
const CHUNK_DEFINE = 'const define = (id, ...module) => (globalThis.freecellGameChunks ??= {})[`./${id}`] = module;';

/** Runs a transform of one file only once, though several bundles have that file. */
function once<Result>(results: Map<string, Result>, code: string, work: () => Result): Result {
  if (!results.has(code)) results.set(code, work());
  return results.get(code) as Result;
}

const stripped = new Map<string, Promise<{ code: string }>>();

/** Reads TypeScript by stripping its types. `tsc` checks them. */
export const typescript = (): Plugin => ({
  name: 'typescript',
  resolveId(source, importer) {
    const file = importer && source.startsWith('.') && resolve(dirname(importer), source.replace(/\.js$/, '.ts'));
    return file && existsSync(file) ? file : null;
  },
  async transform(code, file) {
    if (!file.endsWith('.ts')) return null;
    const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };
    const options = { loader: 'ts', target: 'es2022', charset: 'utf8', tsconfigRaw } as const;
    return (await once(stripped, code, () => transform(code, options))).code;
  },
});

const minified = new Map<string, unknown>();

/** Minifies Lit's templates. Without `keepClosingSlash` it breaks SVG. */
export function minifyTemplates(): Plugin {
  const inner = minifyHtml({ options: { minifyOptions: { keepClosingSlash: true } } }).transform as (
    code: string,
    file: string,
  ) => unknown;
  return {
    name: 'minify-templates',
    transform(code, file) {
      return code.includes('from "lit"') ? (once(minified, code, () => inner.call(this, code, file)) as string) : null;
    },
  };
}

/** Supplies the module `register:<game>`, which registers that game's element. */
export const registration = (): Plugin => ({
  name: 'registration',
  resolveId: (source) => (source.startsWith('register:') ? source : null),
  load: (id) => (id.startsWith('register:') ? registeringModule(id.split(':')[1]) : null),
});

/** Leaves the screenshot reader out. */
export const withoutScreenshots = (): Plugin => ({
  name: 'without-screenshots',
  load: (id) => (basename(id) === 'screenshots.ts' ? 'export const SCREENSHOTS = undefined;' : null),
});

/** A chunk has the name of the file that it starts from, unless its folder is known by a better one. */
export function chunkName({ name, facadeModuleId }: PreRenderedChunk): string {
  const folder = basename(dirname(facadeModuleId ?? ''));
  return { coach: 'solver', panels: 'dialogs', screenshot: 'screenshot' }[folder] ?? name;
}

/** One of the modules in src/boot as a piece of script, which gives its exports a name. */
async function bootScript(module: string, name: string): Promise<string> {
  const bundle = await rollup({ input: `src/boot/${module}.ts`, plugins: [typescript()] });
  return (await bundle.generate({ format: 'iife', name })).output[0].code;
}

function minify(source: string): string {
  const { code, errors } = minifySync('script.js', source, {
    compress: { target: 'es2022' },
    codegen: { removeWhitespace: true, legalComments: 'none' },
  });
  if (errors.length) throw new Error(errors[0].message);
  return code;
}

/** Turns Rollup's named AMD modules into minified files for src/boot/script-loader.ts. */
export const forOurLoader = (): Plugin => ({
  name: 'for-our-loader',
  async renderChunk(source, { isEntry, isDynamicEntry, moduleIds }) {
    if (!isEntry && !isDynamicEntry)
      throw new Error(`Our loader cannot load a chunk that others share: ${moduleIds.join(', ')}`);
    const define = isEntry ? await bootScript('script-loader', 'define') : CHUNK_DEFINE;
    return (
      BYTE_ORDER_MARK + (isEntry ? LICENCES : licencesFor(moduleIds)) + minify(`(() => {${define}\n${source}})();`)
    );
  },
});

const framePage = (tag: string, title: string, script: string): string => `<!doctype html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title>
<style>html,body,${tag}{display:block;height:100%;margin:0;--freecell-radius:0}</style></head>
<body><script>${script}</script></body></html>
`;

/** Makes a script that can be pasted into any page, in any encoding, and also writes it into a page for a frame. */
export const standalone = (game: string): Plugin => ({
  name: 'standalone',
  async renderChunk(source) {
    const tag = `${game}-game`;
    // A tagged template's text cannot be escaped by a minifier, since its tag could read it raw. Lit's tags do not.
    const ascii = minify(source).replace(
      /[^\0-\x7f]/g,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    const script = `${LICENCES};${ascii}\n`;
    const frame = minify(`(() => {${await bootScript('frame-page', 'frame')}\nframe.fillFrame('${tag}')})();`);
    const page = framePage(tag, titleOf(game), script + frame);
    this.emitFile({ type: 'asset', fileName: `${game}.html`, source: page });
    return script;
  },
});

/** Passes each `import()` through src/boot/package-loader.ts. All of a game's chunks lie in one folder. */
export const retriedImports = (): Plugin => ({
  name: 'retried-imports',
  renderDynamicImport: ({ targetChunk }) => ({
    left: 'importing(() => import(',
    right: `), './${basename(targetChunk?.fileName ?? '')}')`,
  }),
  intro: ({ dynamicImports }) => (dynamicImports.length ? bootScript('package-loader', 'importing') : ''),
});

/** Libraries other than Lit are bundled, so that a site need not install them. A chunk begins with the licences of its own. */
export const withLicences = (): Plugin => ({ name: 'with-licences', intro: ({ moduleIds }) => licencesFor(moduleIds) });

/** Makes an entry executable. */
export const command = (entry: string): Plugin => ({
  name: 'command',
  writeBundle: ({ dir }) => chmod(`${dir}/${entry}.js`, 0o755),
});
