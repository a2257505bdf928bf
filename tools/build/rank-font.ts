/* The letters and digits of the cards' ranks, cut from Roboto Bold. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const subsetFont = require('subset-font') as (font: Buffer, text: string, options: object) => Promise<Buffer>;

export async function rankFontModule(): Promise<string> {
  const roboto = await readFile(require.resolve('@fontsource/roboto/files/roboto-latin-700-normal.woff2'));
  const options = { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true };
  const font = await subsetFont(roboto, '0123456789AJQK', options);
  return `// Built from @fontsource/roboto.\nexport const RANK_FONT = '${font.toString('base64')}';\n`;
}
