/* The source files that are generated: each game's WebAssembly and texts, the court figures, and the font of the ranks. */
import { readdirSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PROGRAMS } from './games.js';
import { generateTexts } from './texts.js';

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`);

/** Writes a file, unless it is newer than all that it is made from. */
async function generate(file: string, inputs: readonly string[], make: () => Promise<string>): Promise<void> {
  if (changedAt(file) <= Math.max(...[...inputs, 'package-lock.json'].map(changedAt)))
    await writeFile(file, await make());
}

/** `programs` has each entry point in assembly/, by the name that its binary is to have. */
async function binariesOf(programs: Readonly<Record<string, string>>): Promise<string> {
  const { compile } = await import('./wasm.js');
  const lines = ['// Built from assembly/.'];
  for (const [name, entry] of Object.entries(programs))
    lines.push(`export const ${name} = '${Buffer.from(await compile(entry)).toString('base64')}';`);
  return `${lines.join('\n')}\n`;
}

export async function generateSources(): Promise<void> {
  await generateTexts();
  await generate('src/table/figures.js', ['tools/build/figures.ts'], async () =>
    (await import('./figures.js')).figuresModule(),
  );
  await generate('src/table/rank-font.js', ['tools/build/rank-font.ts'], async () =>
    (await import('./rank-font.js')).rankFontModule(),
  );
  for (const [folder, programs] of Object.entries(PROGRAMS)) {
    const sources = [dirname(programs.BINARY), 'shared', 'fair'].flatMap((each) => filesIn(`assembly/${each}`));
    await generate(`src/games/${folder}/binary.js`, [...sources, 'tools/build/wasm.ts'], () => binariesOf(programs));
  }
}
