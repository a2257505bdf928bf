/* `solve` in Node: lengths, latency, proofs and memory. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deal, parseBoard, type Position } from '../../src/games/freecell/engine/index.js';
import { solve, type SolveOptions } from '../../src/games/freecell/solver/index.js';
import { heading, mean, megabytes, ms, quantile, range, row, spread } from './figures.js';

interface Run {
  readonly statuses: string[];
  readonly lengths: number[];
  readonly times: number[];
  /** The largest WebAssembly memory that any of the searches left. */
  readonly bytes: number;
}

/** The memory of the latest search, which is not otherwise to be seen from outside. */
let memory: WebAssembly.Memory | undefined;

class Noted extends WebAssembly.Memory {
  constructor(descriptor: WebAssembly.MemoryDescriptor) {
    super(descriptor);
    note(this);
  }
}

function note(made: WebAssembly.Memory): void {
  memory = made;
}

async function measure(positions: readonly Position[], goal: SolveOptions['goal']): Promise<Run> {
  const run = { statuses: [] as string[], lengths: [] as number[], times: [] as number[], bytes: 0 };
  for (const position of positions) {
    const start = performance.now();
    const solution = await solve(position, { goal });
    run.times.push(performance.now() - start);
    run.statuses.push(solution.status);
    if (solution.status === 'solved') run.lengths.push(solution.moves.length);
    run.bytes = Math.max(run.bytes, memory?.buffer.byteLength ?? 0);
  }
  return run;
}

/** `peerDeal` is fc-solve's time for one deal, in ms. */
export async function searches(peerDeal?: number): Promise<void> {
  Object.assign(WebAssembly, { Memory: Noted });
  const judged = (time: number): string =>
    ms(time) + (peerDeal ? ` (fc-solve: ${(time / peerDeal).toFixed(0)} deals)` : '');
  const report = ({ times, bytes }: Run): void => {
    row('latency', spread(times));
    row('peak WebAssembly memory', megabytes(bytes));
  };

  for (const goal of ['first', 'short'] as const) {
    heading(`solve() with goal "${goal}", deals 1–1000`);
    const run = await measure(
      range(1, 1000).map((number) => deal(number)),
      goal,
    );
    row('solved', `${run.lengths.length}, in ${mean(run.lengths).toFixed(2)} moves (most ${quantile(run.lengths, 1)})`);
    row('mean time', judged(mean(run.times)));
    report(run);
  }

  const folder = process.env.FREECELL_DATA;
  if (!folder) return heading('FREECELL_DATA is not set, so mid-game verdicts and proofs are left out.');
  const lines = (name: string): string[] => readFileSync(join(folder, name), 'utf8').trim().split('\n');

  heading('Mid-game verdicts');
  const cases = lines('midgame.jsonl').map((line) => JSON.parse(line) as { board: string; status: string });
  const verdicts = await measure(
    cases.map(({ board }) => parseBoard(board)),
    'first',
  );
  row('right', `${cases.filter(({ status }, at) => status === verdicts.statuses[at]).length} of ${cases.length}`);
  row('p95', judged(quantile(verdicts.times, 0.95)));
  report(verdicts);

  heading('Impossible deals');
  const proofs = await measure(
    lines('impossible-deals.txt').map((line) => deal(Number(line))),
    'first',
  );
  row('proved', `${proofs.statuses.filter((status) => status === 'unsolvable').length} of ${proofs.statuses.length}`);
  report(proofs);
}
