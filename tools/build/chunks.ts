import { minifySync } from 'oxc-minify';
import { type Plugin, rollup } from 'rollup';
import { minify as terse } from 'terser';

const LOADER = 'build/js/element/loader.js';
/** Without it, a classic script that is served with no charset is read in the page's, which garbles Ukrainian. */
const BYTE_ORDER_MARK = '\ufeff';
/** BSD-3-Clause asks that the notice travels with the code. */
export const LICENCES =
  '/*! freecell-game: MIT. Includes Lit: @license Copyright 2017 Google LLC SPDX-License-Identifier: BSD-3-Clause */\n';
/** A chunk's `define` only leaves its module where the loader looks for it. */
const SHELVING = 'const define = (id, ...module) => (globalThis.freecellGameChunks ??= {})[`./${id}`] = module;';

/** A module as a piece of script, which gives its default export a name. */
export async function headOf(file: string, name: string): Promise<string> {
  const { output } = await (await rollup({ input: file })).generate({ format: 'iife', name });
  return output[0].code;
}

/** Each minifier finds what the other misses. */
export async function minify(source: string, names: Record<string, string>, isAscii = false): Promise<string> {
  const mangleProps = { include: new RegExp(`^(?:${Object.keys(names).join('|')})$`), cache: names };
  const { code, errors } = minifySync('chunk.js', source, { compress: { target: 'es2022' }, mangleProps });
  if (errors.length) throw new Error(errors[0].message);
  const tersed = await terse(code, { ecma: 2020, compress: { passes: 2 }, mangle: false });
  const again = minifySync('chunk.js', tersed.code as string, { compress: { target: 'es2022' } });
  const format = { ascii_only: isAscii, comments: false };
  return (await terse(again.code, { ecma: 2020, compress: false, format })).code as string;
}

/** Turns Rollup's named AMD modules into minified files for src/element/loader.ts. `names` shortens properties. */
export const loadableChunks = (names: Record<string, string>): Plugin => ({
  name: 'loadable-chunks',
  async renderChunk(source, { isEntry }) {
    const code = await minify(`(() => {${isEntry ? await headOf(LOADER, 'define') : SHELVING}\n${source}})();`, names);
    return BYTE_ORDER_MARK + (isEntry ? LICENCES : '') + code;
  },
});
