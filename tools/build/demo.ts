import { createHash } from 'node:crypto';
import { copyFile, cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { GUIDE } from '../../src/games/freecell/guide.js';
import { TEXTS } from '../../src/games/freecell/texts/index.js';
import type { Block } from '../../src/locale/guide.js';
import { type T, translator } from '../../src/locale/translate.js';

const FOLDER = 'dist/demo';
const PLAIN_FILES = ['icon.svg', 'icon-192.png', 'icon-512.png', 'app.webmanifest', 'site.css'];
const GUIDE_MARK = /<!-- The build writes the guide.*?-->/;

const escape = (text: string): string => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function blockHtml(t: (key: string) => string, block: Block): string {
  if ('list' in block) return `<ul>${block.list.map((key) => `<li>${t(key)}</li>`).join('')}</ul>`;
  if ('keys' in block)
    return `<dl>${block.keys.map(([keys, key]) => `<dt>${keys}</dt><dd>${t(key)}</dd>`).join('')}</dl>`;
  return 'question' in block ? `<p><b>${t(block.question)}</b> ${t(block.answer)}</p>` : `<p>${t(block.text)}</p>`;
}

/** The help dialog's guide as ordinary text, which a search engine can read too. */
function guideHtml(language: string): string {
  const translate = translator(language, [TEXTS]) as T<string>;
  const t = (key: string): string => escape(translate(key));
  const parts = GUIDE.map(
    ([title, ...blocks]) => `<div><h3>${t(title)}</h3>${blocks.map((block) => blockHtml(t, block)).join('')}</div>`,
  );
  return `<article lang="${language}">${parts.join('\n')}</article>`;
}

async function bundle(name: string, define: Record<string, string> = {}): Promise<void> {
  await build({
    entryPoints: [`demo/${name}.ts`],
    outdir: FOLDER,
    bundle: true,
    minify: true,
    target: 'es2022',
    define,
  });
}

/** Leaves the demo as a static folder with its own copy of the game. */
export async function buildDemo(): Promise<void> {
  const game = (await readdir('dist')).filter((name) => name.endsWith('.js')).map((name) => `dist/${name}`);
  await mkdir(`${FOLDER}/dist`, { recursive: true });
  for (const file of game) await copyFile(file, `${FOLDER}/${file}`);
  for (const file of PLAIN_FILES) await copyFile(`demo/${file}`, `${FOLDER}/${file}`);
  await cp('dist/standalone', `${FOLDER}/standalone`, { recursive: true });
  const contents = await Promise.all(game.map(async (file) => [file, await readFile(file)] as const));
  await writeFile(`${FOLDER}/freecell-game.zip`, zipSync(Object.fromEntries(contents)));
  const page = await readFile('demo/index.html', 'utf8');
  await writeFile(
    `${FOLDER}/index.html`,
    page.replace(GUIDE_MARK, () => guideHtml('en') + guideHtml('uk')),
  );
  await bundle('site');

  const files = ['index.html', 'site.js', ...PLAIN_FILES, ...game];
  const hash = createHash('sha256');
  for (const file of files) hash.update(await readFile(`${FOLDER}/${file}`));
  await bundle('offline', { BUILD: JSON.stringify({ version: hash.digest('hex'), files: ['./', ...files] }) });
}
