import { mkdir, writeFile } from 'node:fs/promises';
import type { Plugin } from 'rollup';
import { minify as terse } from 'terser';
import type { Messages } from '../../src/locale/message.js';
import { LICENCES, minify } from './chunks.js';

const page = (script: string): string => `<!doctype html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>FreeCell</title>
<style>html,body,freecell-game{display:block;height:100%;margin:0;--freecell-radius:0}</style></head>
<body><script>${script}</script></body></html>
`;

/**
 * Makes one script that can be pasted anywhere: plain ASCII, whatever the page's encoding, and whole between other
 * scripts. A bundle whose name ends in .html becomes a page around that script.
 */
export const selfContained = (names: Record<string, string>): Plugin => ({
  name: 'self-contained',
  async renderChunk(source, { fileName }) {
    const { code } = await terse(await minify(source, names), {
      ecma: 2020,
      compress: false,
      mangle: false,
      format: { ascii_only: true, comments: false },
    });
    const script = `${LICENCES};${code}\n`;
    return fileName.endsWith('.html') ? page(script) : script;
  },
});

/** One file for each language, which can be given to `messages` as it is. */
export async function writeMessages(languages: Messages): Promise<void> {
  await mkdir('dist/messages', { recursive: true });
  for (const [tag, texts] of Object.entries(languages)) {
    await writeFile(`dist/messages/${tag}.json`, `${JSON.stringify({ [tag]: texts }, null, 2)}\n`);
  }
}
