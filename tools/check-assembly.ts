/* Type-checks each game's AssemblyScript, which TypeScript's compiler cannot. */
import { GAMES } from './build/games.js';
import { runTool } from './run.js';

for (const game of GAMES) {
  runTool('assemblyscript', 'asc', [
    `assembly/${game}/index.ts`,
    '--enable',
    'simd',
    '--noEmit',
    '--disableWarning',
    '112',
  ]);
}
