/* A game for a script tag: as a script with its chunks, as one standalone script, and as a page for a frame. */
import { writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minifySync } from 'oxc-minify';
import { type InputOptions, type Plugin, type PreRenderedChunk, rollup } from 'rollup';
import { titleOf } from './games.js';
import { bootScript, templates, typescript } from './plugins.js';

/** Without it, a classic script that is served with no charset is read in the page's, which garbles Ukrainian. */
const BYTE_ORDER_MARK = '\ufeff';
/** BSD-3-Clause asks that the notice travels with the code. */
const LICENCES =
  '/*! freecell-game: MIT. Includes Lit: @license Copyright 2017 Google LLC SPDX-License-Identifier: BSD-3-Clause */\n';
/** A chunk's `define` only puts its module where src/boot/script-loader.ts looks for it. */
const REGISTERING = 'const define = (id, ...module) => (globalThis.freecellGameChunks ??= {})[`./${id}`] = module;';

function minify(source: string, asciiOnly = false): string {
  const { code, errors } = minifySync('script.js', source, {
    compress: { target: 'es2022' },
    codegen: { removeWhitespace: true, asciiOnly, legalComments: 'none' },
  });
  if (errors.length) throw new Error(errors[0].message);
  return code;
}

/** Turns Rollup's named AMD modules into files for our loader. */
const loadable = (): Plugin => ({
  name: 'loadable',
  async renderChunk(source, { isEntry, isDynamicEntry, moduleIds }) {
    if (!isEntry && !isDynamicEntry)
      throw new Error(`Our loader cannot load a chunk that others share: ${moduleIds.join(', ')}`);
    const define = isEntry ? await bootScript('script-loader', 'define') : REGISTERING;
    return BYTE_ORDER_MARK + (isEntry ? LICENCES : '') + minify(`(() => {${define}\n${source}})();`);
  },
});

/** A chunk has the name of the file that it starts from, but the coach's is known for its solver. */
export const chunkName = ({ name, facadeModuleId }: PreRenderedChunk): string =>
  basename(dirname(facadeModuleId ?? '')) === 'coach' ? 'solver' : name;

const framePage = (tag: string, title: string, script: string): string => `<!doctype html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title>
<style>html,body,${tag}{display:block;height:100%;margin:0;--freecell-radius:0}</style></head>
<body><script>${script}</script></body></html>
`;

export async function buildScripts(game: string): Promise<void> {
  const tag = `${game}-game`;
  const input: InputOptions = {
    input: { [tag]: `src/games/${game}/index.ts` },
    preserveEntrySignatures: false,
    plugins: [typescript(), nodeResolve({ browser: true, exportConditions: ['production'] }), templates()],
  };
  const bundle = await rollup(input);
  await bundle.write({
    dir: 'dist',
    format: 'amd',
    amd: { autoId: true },
    generatedCode: { preset: 'es2015', symbols: false },
    minifyInternalExports: true,
    hashCharacters: 'hex',
    chunkFileNames: (chunk) => `${game}-${chunkName(chunk)}-[hash:6].js`,
    plugins: [loadable()],
  });

  // It can be pasted anywhere: it is plain ASCII, whatever the page's encoding, and whole between other scripts.
  const { output } = await bundle.generate({ format: 'iife', inlineDynamicImports: true, freeze: false });
  const script = `${LICENCES};${minify(output[0].code, true)}\n`;
  const frame = minify(`(() => {${await bootScript('frame-page', 'frame')}\nframe.fillFrame('${tag}')})();`);
  await writeFile(`dist/standalone/${tag}.js`, script);
  await writeFile(`dist/standalone/${game}.html`, framePage(tag, await titleOf(game), script + frame));
}
