/* Our own site, made as any owner makes one, and beside it the embed builder. */
import { execFileSync } from 'node:child_process';
import { copyFile, cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { GAMES } from '../../src/games/list.js';
import { nameOfLanguage } from '../../src/locale/language.js';
import { NAMES, titleOf } from './games.js';
import { FILES } from './texts.js';

const ROOT = 'dist/demo';
const BUILDER = `${ROOT}/embed`;
/** Where the builder's page takes what is one game's own. */
const BLANK = /\{\{(\w+)\}\}/g;

const pageOf = (game: string): string => (game === NAMES[0] ? 'index.html' : `${game}.html`);

async function zipOf(game: string): Promise<Uint8Array> {
  const files = (await readdir('dist'))
    .filter((name) => name.startsWith(game) || name === 'LICENSES.txt')
    .map((name) => `dist/${name}`);
  return zipSync(
    Object.fromEntries(await Promise.all(files.map(async (file) => [file, await readFile(file)] as const))),
  );
}

export async function buildDemo(): Promise<void> {
  execFileSync(process.execPath, ['dist/lib/cli.js', 'site', 'demo/site.json', ROOT]);
  await cp('dist/standalone', `${BUILDER}/standalone`, { recursive: true });
  await copyFile('demo/builder.css', `${BUILDER}/builder.css`);
  await build({ entryPoints: ['demo/builder.ts'], outdir: BUILDER, bundle: true, minify: true, target: 'es2022' });
  const template = await readFile('demo/builder.html', 'utf8');
  for (const { engine } of GAMES) {
    const { name: game, variantName: variant, variants } = engine;
    const blanks: Record<string, string> = {
      game,
      variant,
      title: titleOf(game),
      links: NAMES.map(
        (other) =>
          `<a href="${pageOf(other)}" data-text="${other}"${other === game ? ' aria-current="page"' : ''}></a>`,
      ).join(''),
      languages: Object.keys(FILES)
        .map((tag) => `<option value="${tag}" lang="${tag}">${nameOfLanguage(tag)}</option>`)
        .join(''),
      options: variants.map((value, index) => `<option value="${index ? value : ''}">${value}</option>`).join(''),
    };
    await writeFile(
      `${BUILDER}/${pageOf(game)}`,
      template.replace(BLANK, (_, name: string) => blanks[name]),
    );
    await writeFile(`${BUILDER}/${game}-game.zip`, await zipOf(game));
  }
}
