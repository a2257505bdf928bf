/* Type-checks each game's AssemblyScript, which TypeScript's compiler cannot. */
import { NAMES } from './build/games.js';
import { runTool } from './run.js';

for (const game of NAMES) {
  await runTool('assemblyscript', 'asc', [
    `assembly/${game}/index.ts`,
    '--enable',
    'simd',
    '--noEmit',
    '--disableWarning',
    '112',
  ]);
}
