import { resolve } from 'node:path';
import type { GetModuleInfo, ManualChunksOption, Plugin } from 'rollup';
import { headOf } from './chunks.js';

/** The entries and lazily imported modules that reach a module without an `import()`. */
function rootsOf(id: string, infoOf: GetModuleInfo): string[] {
  const users = new Set([id]);
  for (const user of users) for (const importer of infoOf(user)?.importers ?? []) users.add(importer);
  return [...users].filter((user) => infoOf(user)?.isEntry || infoOf(user)?.dynamicImporters.length);
}

/** A failed import cannot be retried if what failed was a file that it imports. So no lazy file imports another. */
export const sharedUpFront: ManualChunksOption = (id, { getModuleInfo }) =>
  !getModuleInfo(id)?.isEntry && rootsOf(id, getModuleInfo).length > 1 ? 'game' : undefined;

/** Passes each `import()` through src/element/retry.ts. */
export const retriedImports = (): Plugin => ({
  name: 'retried-imports',
  renderDynamicImport: ({ targetChunk, chunk }) => {
    const file = `./${targetChunk?.fileName.split('/').at(-1)}`;
    if (resolve(chunk.fileName, '..') !== resolve(targetChunk?.fileName ?? '', '..'))
      throw new Error(`${file} is elsewhere.`);
    return { left: 'importing(() => import(', right: `), ${JSON.stringify(file)})` };
  },
  intro: ({ dynamicImports }) => (dynamicImports.length ? headOf('build/js/element/retry.js', 'importing') : ''),
});
