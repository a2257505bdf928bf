import { readFile, writeFile } from 'node:fs/promises';

/** What is bundled into the games' scripts, with the file of its licence. */
const LICENCES = {
  'freecell-game': 'LICENSE',
  Lit: 'node_modules/lit/LICENSE',
  Roboto: 'node_modules/@fontsource/roboto/LICENSE',
};

export async function writeLicences(): Promise<void> {
  const texts = Object.entries(LICENCES).map(async ([name, file]) => `${name}\n\n${await readFile(file, 'utf8')}`);
  await writeFile('dist/LICENSES.txt', (await Promise.all(texts)).join('\n\n\n'));
}
