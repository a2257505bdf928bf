/* Type-checks each game's AssemblyScript, which TypeScript's compiler cannot. */
import { NAMES, programsOf } from './build/games.js';
import { runTool } from './run.js';

for (const entry of NAMES.flatMap((game) => Object.values(programsOf(game)))) {
  await runTool('assemblyscript', 'asc', [
    `assembly/${entry}.ts`,
    '--enable',
    'simd',
    '--noEmit',
    '--disableWarning',
    '112',
  ]);
}
