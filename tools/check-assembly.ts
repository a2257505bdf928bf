/* Type-checks each game's AssemblyScript, which TypeScript's compiler cannot. */
import { PROGRAMS } from './build/games.js';
import { runTool } from './run.js';

for (const entry of Object.values(PROGRAMS).flatMap((programs) => Object.values(programs))) {
  await runTool('assemblyscript', 'asc', [
    `assembly/${entry}.ts`,
    '--enable',
    'simd',
    '--noEmit',
    '--disableWarning',
    '112',
  ]);
}
