import { readFileSync } from 'node:fs';
import type { Plugin } from 'rollup';

const LOADER = 'build/js/loader.js';

/** BSD-3-Clause asks that the notice travels with the code. */
export const LICENCES = `/*! <freecell-game>: MIT licence. Includes Lit:
 * @license Copyright 2017 Google LLC. SPDX-License-Identifier: BSD-3-Clause */`;

/** Turns Rollup's AMD output into files for src/loader.ts. */
export const loadableChunks = (): Plugin => ({
  name: 'loadable-chunks',
  renderChunk(code, { isEntry, fileName }) {
    if (isEntry) return `(()=>{${readFileSync(LOADER, 'utf8').replace('export ', '')}\n${code}})();`;
    const name = JSON.stringify(`./${fileName.replace(/\.js$/, '')}`);
    const definition = code.trim().replace(/^define\(/, '[').replace(/\);$/, ']');
    return `(globalThis.freecellGameChunks??={})[${name}]=${definition};`;
  },
});
