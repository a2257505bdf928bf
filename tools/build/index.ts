/* The whole build: WebAssembly, TypeScript, bundles, the manifest and the demo. It needs no browser. */
import { chmod, rm, writeFile } from 'node:fs/promises';
import { ALL_TEXTS } from '../../src/games/freecell/texts/all.js';
import { runTool } from '../run.js';
import { buildDemo } from './demo.js';
import { writeManifest } from './manifest.js';
import { writeMessages } from './standalone.js';
import { compile } from './wasm.js';

await Promise.all(['dist', 'build/js'].map((folder) => rm(folder, { recursive: true, force: true })));

const binary = Buffer.from(await compile('freecell/index')).toString('base64');
await writeFile(
  'src/games/freecell/solver/binary.ts',
  `// Built from assembly/.\nexport const BINARY: string = '${binary}';\n`,
);

runTool('typescript', 'tsc');
runTool('rollup', 'rollup', ['--config', '--silent'], ['--import', 'tsx']);
await chmod('dist/lib/cli.js', 0o755);
await writeMessages(ALL_TEXTS);
await writeManifest();
await buildDemo();
