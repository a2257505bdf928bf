/* The whole build: WebAssembly, bundles, types, the manifest and the demo. It needs no browser. */
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { runTool } from '../run.js';
import { buildDemo } from './demo.js';
import { writeFigures } from './figures.js';
import { NAMES, programsOf, writeMessages } from './games.js';
import { writeManifest } from './manifest.js';
import { buildElement, buildHeadless } from './package.js';
import { buildScripts } from './scripts.js';
import { buildSiteParts } from './site.js';
import { compile } from './wasm.js';

async function writeBinaries(game: string): Promise<void> {
  const lines = ['// Built from assembly/.'];
  for (const [name, entry] of Object.entries(programsOf(game)))
    lines.push(`export const ${name} = '${Buffer.from(await compile(entry)).toString('base64')}';`);
  await writeFile(`src/games/${game}/solver/binary.js`, `${lines.join('\n')}\n`);
}

async function buildCode(): Promise<void> {
  await writeFigures();
  for (const game of NAMES) {
    await writeBinaries(game);
    await Promise.all([buildScripts(game), buildElement(game), writeMessages(game)]);
  }
  await Promise.all([buildHeadless(), buildSiteParts()]);
  await buildDemo();
}

async function describeCode(): Promise<void> {
  await runTool('typescript', 'tsc');
  await writeManifest();
}

await rm('dist', { recursive: true, force: true });
await mkdir('dist/standalone', { recursive: true });
await Promise.all([describeCode(), buildCode()]);
