/* The whole build: WebAssembly, TypeScript, bundles, the manifest and the demo. It needs no browser. */
import { chmod, rm, writeFile } from 'node:fs/promises';
import { runTool, runTools } from '../run.js';
import { buildDemo } from './demo.js';
import { GAMES, textsOf } from './games.js';
import { writeManifest } from './manifest.js';
import { writeMessages } from './standalone.js';
import { compile } from './wasm.js';

await Promise.all(['dist', 'build/js'].map((folder) => rm(folder, { recursive: true, force: true })));
for (const game of GAMES) {
  const binary = Buffer.from(await compile(`${game}/index`)).toString('base64');
  await writeFile(
    `src/games/${game}/solver/binary.ts`,
    `// Built from assembly/.\nexport const BINARY: string = '${binary}';\n`,
  );
}
runTool('typescript', 'tsc');
const bundles = GAMES.map((game) => ['--config', '--silent', '--environment', `GAME:${game}`]);
await runTools('rollup', 'rollup', bundles, ['--import', 'tsx']);
await chmod('dist/lib/cli.js', 0o755);
await writeManifest();
for (const game of GAMES) {
  await writeMessages(game, await textsOf(game));
  await buildDemo(game);
}
