import { createHash } from 'node:crypto';
import { copyFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import type { Engine } from '../../src/core/engine.js';
import { gameNamed, type ListedGame } from '../../src/games/list.js';
import type { Block, Guide } from '../../src/locale/guide.js';
import type { Messages } from '../../src/locale/message.js';
import { type T, translator } from '../../src/locale/translate.js';
import { guideOf, NAMES, textsOf, titleOf, within } from './games.js';

const ROOT = 'dist/demo';
const PLAIN_FILES = ['icon.svg', 'icon-192.png', 'icon-512.png', 'site.css'];
const FILLED_FILES = ['index.html', 'app.webmanifest'];
/** Where the page and its manifest take what is one game's own. Its tag is written `any-game`. */
const BLANK = /\{\{(\w+)\}\}/g;

const engineOf = (game: string): Engine => (gameNamed(game) as ListedGame).engine;

const escape = (text: string): string => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function blockHtml(t: (key: string) => string, block: Block): string {
  if ('list' in block) return `<ul>${block.list.map((key) => `<li>${t(key)}</li>`).join('')}</ul>`;
  if ('keys' in block)
    return `<dl>${block.keys.map(([keys, key]) => `<dt>${keys}</dt><dd>${t(key)}</dd>`).join('')}</dl>`;
  return 'question' in block ? `<p><b>${t(block.question)}</b> ${t(block.answer)}</p>` : `<p>${t(block.text)}</p>`;
}

/** The help dialog's guide as ordinary text, which a search engine can read too. */
function guideHtml(guide: Guide, texts: Messages, language: string): string {
  const translate = translator(language, [texts]) as T<string>;
  const t = (key: string): string => escape(translate(key));
  const parts = guide.map(
    ([title, ...blocks]) => `<div><h3>${t(title)}</h3>${blocks.map((block) => blockHtml(t, block)).join('')}</div>`,
  );
  return `<article lang="${language}">${parts.join('\n')}</article>`;
}

async function bundle(folder: string, name: string, define: Record<string, string>): Promise<void> {
  await build({
    entryPoints: [`demo/${name}.ts`],
    outdir: folder,
    bundle: true,
    minify: true,
    target: 'es2022',
    define,
  });
}

function linkTo(other: string, game: string): string {
  const path = posix.relative(within(ROOT, game), within(ROOT, other)) || '.';
  return `<a href="${path}/" data-text="${other}"${other === game ? ' aria-current="page"' : ''}></a>`;
}

async function blanksOf(game: string): Promise<Record<string, string>> {
  const { GUIDE } = await guideOf(game);
  const texts = await textsOf(game);
  const { variantName, variants } = engineOf(game);
  return {
    game,
    title: await titleOf(game),
    ukrainian: texts.uk.game as string,
    links: NAMES.map((other) => linkTo(other, game)).join(''),
    guide: guideHtml(GUIDE, texts, 'en') + guideHtml(GUIDE, texts, 'uk'),
    variant: variantName,
    options: variants.map((value, index) => `<option value="${index ? value : ''}">${value}</option>`).join(''),
  };
}

/** Leaves a game's page as a static folder with its own copy of the game, so that it fetches nothing of another's. */
export async function buildDemo(game: string): Promise<void> {
  const folder = within(ROOT, game);
  const ownIn = async (from: string): Promise<string[]> =>
    (await readdir(from)).filter((name) => name.startsWith(game));
  const scripts = (await ownIn('dist')).map((name) => `dist/${name}`);
  for (const inner of ['dist', 'standalone']) await mkdir(`${folder}/${inner}`, { recursive: true });
  for (const file of scripts) await copyFile(file, `${folder}/${file}`);
  for (const file of PLAIN_FILES) await copyFile(`demo/${file}`, `${folder}/${file}`);
  for (const file of await ownIn('dist/standalone'))
    await copyFile(`dist/standalone/${file}`, `${folder}/standalone/${file}`);
  const contents = await Promise.all(scripts.map(async (file) => [file, await readFile(file)] as const));
  await writeFile(`${folder}/${game}-game.zip`, zipSync(Object.fromEntries(contents)));
  const blanks = await blanksOf(game);
  for (const file of FILLED_FILES) {
    const text = await readFile(`demo/${file}`, 'utf8');
    await writeFile(
      `${folder}/${file}`,
      text.replaceAll('any-game', `${game}-game`).replace(BLANK, (_, name: string) => blanks[name]),
    );
  }
  const { variantName, variants } = engineOf(game);
  await bundle(folder, 'site', { GAME: JSON.stringify({ name: game, title: blanks.title, variantName, variants }) });

  const files = ['site.js', ...FILLED_FILES, ...PLAIN_FILES, ...scripts];
  const hash = createHash('sha256');
  for (const file of files) hash.update(await readFile(`${folder}/${file}`));
  await bundle(folder, 'offline', { BUILD: JSON.stringify({ version: hash.digest('hex'), files: ['./', ...files] }) });
}
