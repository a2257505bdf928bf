/* The WordPress plugin, as an archive that its Plugins page can upload. */
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { transform } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { hashOf } from '../../src/site/folder.js';

export async function buildWordPressPlugin(): Promise<void> {
  const names = (await readdir('dist')).filter((name) => /\.(?:js|txt)$/.test(name));
  const contents = await Promise.all(names.map((name) => readFile(`dist/${name}`)));
  const { version } = JSON.parse(await readFile('package.json', 'utf8')) as { version: string };
  const php = (await readFile('src/wordpress/freecell-game.php', 'utf8'))
    .replaceAll('{{version}}', version)
    .replaceAll('{{build}}', hashOf(Buffer.concat(contents)));
  const block = await transform(await readFile('src/wordpress/block.ts', 'utf8'), { loader: 'ts', format: 'iife' });
  const dist = Object.fromEntries(names.map((name, index) => [name, contents[index]]));
  const plugin = { 'freecell-game.php': strToU8(php), 'block.js': strToU8(block.code), dist };
  await mkdir('dist/wordpress', { recursive: true });
  await writeFile('dist/wordpress/freecell-game.zip', zipSync({ 'freecell-game': plugin }));
}
