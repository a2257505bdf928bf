import { readdirSync, readFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';

/** What is bundled into the games' scripts, with the file of its licence. */
const LICENCES = {
  'freecell-game': 'LICENSE',
  Lit: 'node_modules/lit/LICENSE',
  Roboto: 'node_modules/@fontsource/roboto/LICENSE',
};

/** Comments with the licence of each package that some modules come from. */
export function licencesFor(moduleIds: readonly string[]): string {
  const names = moduleIds.flatMap(
    (id) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/'))?.[1] ?? [],
  );
  const comments = [...new Set(names)].map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
    return `/*! Includes ${name}.\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}*/\n`;
  });
  return comments.join('');
}

export async function writeLicences(): Promise<void> {
  const texts = Object.entries(LICENCES).map(async ([name, file]) => `${name}\n\n${await readFile(file, 'utf8')}`);
  await writeFile('dist/LICENSES.txt', (await Promise.all(texts)).join('\n\n\n'));
}
