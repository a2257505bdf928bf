import { Pool } from '../../../solver/pool.js';
import { finish } from '../../../solver/slices.js';
import type { Solution as AnySolution, SolveOptions } from '../../../solver/solution.js';
import { checkPosition, type Move, type Position } from '../engine/position.js';
import { Search } from './search.js';

export type Solution = AnySolution<Move>;

/** The wider beam runs only where the first found nothing and the line in hand is long. */
const BEAM_WIDTHS = [528, 1024];
const LONG_LINE = 45;

const pool = new Pool((memoryLimit) => Search.open(memoryLimit));

async function shorten(search: Search, position: Position, line: Move[], options: SolveOptions): Promise<Move[]> {
  for (const width of BEAM_WIDTHS) {
    search.beginShortening(width, Math.max(line.length - 1, 0));
    if ((await finish(search, options)) === 'solved') return search.line(position);
    if (line.length < LONG_LINE) break;
  }
  return line;
}

/** Searches for a win from any position, in slices that leave the page responsive. The same input gives the same answer. */
export async function solve(position: Position, options: SolveOptions = {}): Promise<Solution> {
  const { goal, signal, nodeLimit = Infinity } = options;
  signal?.throwIfAborted();
  checkPosition(position);
  // The caller is free to reuse its object while the search runs.
  const start: Position = JSON.parse(JSON.stringify(position)) as Position;
  const solution = await pool.lend(options, async (search): Promise<Solution> => {
    search.begin(start, nodeLimit);
    const status = await finish(search, options);
    if (status !== 'solved') return { status };
    const line = search.line(start);
    return { status, moves: goal === 'first' ? line : await shorten(search, start, line, options) };
  });
  return solution ?? { status: 'unknown' };
}
