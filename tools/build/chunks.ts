import { readFileSync } from 'node:fs';
import { minifySync } from 'oxc-minify';
import type { Plugin, RenderedChunk } from 'rollup';
import { minify as terse } from 'terser';

const LOADER = 'build/js/loader.js';
/** Without it, a classic script that is served with no charset is read in the page's, which garbles Ukrainian. */
const BYTE_ORDER_MARK = '\ufeff';
/** BSD-3-Clause asks that the notice travels with the code. */
const LICENCES =
  '/*! freecell-game: MIT. Includes Lit: @license Copyright 2017 Google LLC SPDX-License-Identifier: BSD-3-Clause */\n';

function wrap(code: string, { isEntry, fileName }: RenderedChunk): string {
  if (isEntry) return `(()=>{${readFileSync(LOADER, 'utf8').replace('export ', '')}\n${code}})();`;
  const name = JSON.stringify(`./${fileName.replace(/\.js$/, '')}`);
  const definition = code
    .trim()
    .replace(/^define\(/, '[')
    .replace(/\);$/, ']');
  return `(globalThis.freecellGameChunks??={})[${name}]=${definition};`;
}

/** Each minifier finds what the other misses. */
async function minify(source: string): Promise<string> {
  const { code, errors } = minifySync('chunk.js', source, { compress: { target: 'es2022' } });
  if (errors.length) throw new Error(errors[0].message);
  return (await terse(code, { ecma: 2020, compress: { passes: 2 }, format: { comments: false } })).code as string;
}

/** The element words the engine's errors itself, from their codes, so its own file leaves out their English. */
export const unwordedErrors = (): Plugin => ({
  name: 'unworded-errors',
  transform: (code) => code.replace(/(new FreecellError\([\w'-]+, )(?:'[^']*'|`[^`]*`)/g, "$1''"),
});

/** Turns Rollup's AMD output into minified files for src/loader.ts. */
export const loadableChunks = (): Plugin => ({
  name: 'loadable-chunks',
  async renderChunk(source, chunk) {
    const code = await minify(wrap(source, chunk));
    return BYTE_ORDER_MARK + (chunk.isEntry ? LICENCES : '') + code;
  },
});
