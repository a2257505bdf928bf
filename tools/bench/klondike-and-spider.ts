/* The solvers of Klondike and Spider, through the built package, in CPU time. BASELINE names another build's `dist` to set beside ours. */
import type { Solution, SolveOptions } from '../../src/solver/solution.js';
import { BASELINE, libraryOf, timed } from './builds.js';
import { heading, mean, ms, quantile, range, row } from './figures.js';

interface Run {
  readonly solution: Solution;
  readonly time: number;
}

const QUICK_MS = 100;

async function runsOf(
  game: string,
  options: object,
  deals: number,
  goal: SolveOptions['goal'],
  dist = 'dist',
): Promise<Run[]> {
  const { deal, solve } = await libraryOf(game, dist);
  const runs = [];
  for (const number of range(1, deals)) {
    const [solution, time] = await timed(() => solve(deal(number, options), { goal }));
    runs.push({ solution, time });
  }
  return runs;
}

function report(label: string, runs: readonly Run[]): void {
  const count = (status: string): number => runs.filter(({ solution }) => solution.status === status).length;
  const lengths = runs.flatMap(({ solution }) => (solution.status === 'solved' ? solution.moves.length : []));
  const times = runs.map(({ time }) => time);
  const quick = runs.filter(({ solution, time }) => solution.status !== 'unknown' && time <= QUICK_MS).length;
  row(
    label,
    `${count('solved')} won in ${mean(lengths).toFixed(1)} moves (at most ${quantile(lengths, 1)}), ${count('unsolvable')} lost, ${count('unknown')} unknown`,
  );
  row(
    '',
    `median ${ms(quantile(times, 0.5))}, mean ${ms(mean(times))}, worst ${ms(quantile(times, 1))}; ${quick} settled in ${QUICK_MS} ms`,
  );
}

export async function klondike(): Promise<void> {
  heading('Klondike, deals 1–500');
  for (const draw of [1, 3]) {
    for (const goal of ['first', 'short'] as const)
      report(`draw ${draw}, "${goal}"`, await runsOf('klondike', { draw }, 500, goal));
    if (BASELINE) report('"first" in the baseline', await runsOf('klondike', { draw }, 500, 'first', BASELINE));
  }
}

export async function spider(): Promise<void> {
  heading('Spider, deals 1–100, and with four suits 1–1,000');
  for (const suits of [1, 2, 4])
    report(`suits: ${suits}`, await runsOf('spider', { suits }, suits === 4 ? 1000 : 100, 'short'));
}
