/* The entries that differ between games only by a name: the one that registers the element, and the JSX types. */
import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { capitalise } from '../../src/locale/phrases.js';
import { within } from './games.js';

export function registeringModule(game: string): string {
  const [define, element] = ['src/element/define.ts', `src/games/${game}/element.ts`].map((file) =>
    JSON.stringify(resolve(file)),
  );
  return `import { register } from ${define};
    import { ${capitalise(game)}Game } from ${element};
    export * from ${element};
    register('${game}-game', ${capitalise(game)}Game);`;
}

const indexTypes = (tag: string, name: string): string => `import type { ${name}Game } from './element.js';
export * from './element.js';
declare global {
  interface HTMLElementTagNameMap {
    '${tag}': ${name}Game;
  }
}
`;

const jsxTypes = (tag: string, name: string): string => `import type {} from 'react';
import type { Props } from '../../element/jsx.js';
import type { ${name}EventMap, ${name}Game } from './element.js';
export type ${name}GameProps = Props<${name}Game, ${name}EventMap>;
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      '${tag}': ${name}GameProps;
    }
  }
}
`;

export async function writeEntryTypes(game: string): Promise<void> {
  const [types, lib] = [`dist/types/games/${game}`, within('dist/lib', game)];
  for (const folder of [types, lib]) await mkdir(folder, { recursive: true });
  await writeFile(`${types}/index.d.ts`, indexTypes(`${game}-game`, capitalise(game)));
  await writeFile(`${types}/jsx.d.ts`, jsxTypes(`${game}-game`, capitalise(game)));
  await writeFile(`${lib}/jsx.js`, 'export {};\n');
}
