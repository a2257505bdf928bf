import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'rollup';
import type { Messages } from '../../src/locale/message.js';
import { headOf, LICENCES, minify } from './chunks.js';
import { titleOf, within } from './games.js';

const FRAME_PAGE = 'build/js/element/frame-page.js';

const page = (game: string, script: string): string => `<!doctype html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${titleOf(game)}</title>
<style>html,body,${game}-game{display:block;height:100%;margin:0;--freecell-radius:0}</style></head>
<body><script>${script}</script></body></html>
`;

/**
 * Makes one script that can be pasted anywhere: plain ASCII, whatever the page's encoding, and whole between other
 * scripts. Beside it goes a page for a frame, around the same script.
 */
export const selfContained = (game: string, names: Record<string, string>): Plugin => ({
  name: 'self-contained',
  async renderChunk(source) {
    const script = `${LICENCES};${await minify(source, names, true)}\n`;
    const frame = await minify(
      `(() => {${await headOf(FRAME_PAGE, 'frame')}\nframe.fillFrame('${game}-game')})();`,
      {},
    );
    this.emitFile({ type: 'asset', fileName: `${game}.html`, source: page(game, script + frame) });
    return script;
  },
});

/** One file for each language, which can be given to `messages` as it is. */
export async function writeMessages(game: string, languages: Messages): Promise<void> {
  const folder = within('dist/messages', game);
  await mkdir(folder, { recursive: true });
  for (const [tag, texts] of Object.entries(languages)) {
    await writeFile(`${folder}/${tag}.json`, `${JSON.stringify({ [tag]: texts }, null, 2)}\n`);
  }
}

/** Pairs each of a text's other letters with a rarer ASCII one, since an escape takes six characters. */
function swapsFor(text: string): Record<string, string> {
  const counts = new Map([...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [letter, 0]));
  for (const letter of text.match(/\p{L}/gu) ?? []) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const byUse = [...counts].sort((a, b) => a[1] - b[1]);
  const plain = byUse.filter(([letter]) => letter <= 'z');
  const others = byUse.filter(([letter]) => letter > 'z').reverse();
  const pairs = others.flatMap(([letter, count], at) => (plain[at]?.[1] < count ? [[letter, plain[at][0]]] : []));
  return Object.fromEntries(
    pairs.flatMap(([one, other]) => [
      [one, other],
      [other, one],
    ]),
  );
}

/**
 * Keeps every language within one file's budget. Each is written as a list in the order of the English keys, and with
 * its common letters swapped for ASCII ones; swapping again restores them.
 */
export function packedTexts(folder: string, { en, ...others }: Messages): Plugin {
  return {
    name: 'packed-texts',
    load(file) {
      const tag = Object.keys(others).find((each) => file === resolve(folder, `${each}.js`));
      if (!tag) return null;
      const list = JSON.stringify(Object.keys(en).map((key) => others[tag][key]));
      const swaps = swapsFor(list);
      const packed = [...list].map((letter) => swaps[letter] ?? letter).join('');
      return `import { en } from './en.js';
        const swaps = ${JSON.stringify(swaps)};
        const texts = JSON.parse([...${JSON.stringify(packed)}].map((letter) => swaps[letter] ?? letter).join(''));
        export const ${tag} = Object.fromEntries(Object.keys(en).map((key, index) => [key, texts[index]]));`;
    },
  };
}

/** Base64 hides a binary's repeats from gzip, and hexadecimal does not. So it travels as that, and is turned back. */
export const packedBinary = (file: string): Plugin => ({
  name: 'packed-binary',
  async load(id) {
    if (id !== resolve(file)) return null;
    const { BINARY } = (await import(pathToFileURL(id).href)) as { BINARY: string };
    const hex = Buffer.from(BINARY, 'base64').toString('hex');
    return `export const BINARY = btoa('${hex}'.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))));`;
  },
});
