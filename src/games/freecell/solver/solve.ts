import { checkPosition, type Move, type Position } from '../engine/position.js';
import { DEFAULT_MEMORY, LEAST_MEMORY, MOST_MEMORY, Search, type Status } from './search.js';

export interface SolveOptions {
  /** `short` (the default) looks for a win in few moves; `first` stops at any win, and is far quicker. */
  readonly goal?: 'short' | 'first';
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** How many positions the search may make. By default only memory limits it. */
  readonly nodeLimit?: number;
  /** In bytes; 64 MB by default. */
  readonly memoryLimit?: number;
}

/** `unsolvable` is a proof. `unknown` means that a budget ran out. */
export type Solution = { status: 'solved'; moves: Move[] } | { status: 'unsolvable' } | { status: 'unknown' };

const SLICE_MS = 5;
/** Little enough work to look at the clock several times in a slice, on a slow phone too. */
const STEPS_BETWEEN_LOOKS = 128;
/** The wider beam runs only where the first found nothing and the line in hand is long. */
const BEAM_WIDTHS = [448, 1024];
const LONG_LINE = 45;
/** An instance that grew past this is dropped, which is the only way to give WebAssembly memory back. */
const MOST_MEMORY_KEPT = 3_000_000;

let idle: Search | undefined;

/** Lets the page or process handle its events. Unlike a timer, a message is not held back in a hidden tab. */
function pause(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

async function finish(search: Search, signal?: AbortSignal): Promise<Status> {
  for (;;) {
    await pause();
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    do {
      const status = search.run(STEPS_BETWEEN_LOOKS);
      if (status) return status;
    } while (performance.now() < end);
  }
}

async function shorten(search: Search, position: Position, line: Move[], signal?: AbortSignal): Promise<Move[]> {
  for (const width of BEAM_WIDTHS) {
    search.beginShortening(width, Math.max(line.length - 1, 0));
    if ((await finish(search, signal)) === 'solved') return search.line(position);
    if (line.length < LONG_LINE) break;
  }
  return line;
}

async function acquire(memoryLimit: number): Promise<Search | undefined> {
  const kept = idle;
  idle = undefined;
  try {
    return kept?.memoryLimit === memoryLimit ? kept : await Search.open(memoryLimit);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Searches for a win from any position, in slices that leave the page responsive. The same input gives the same answer. */
export async function solve(position: Position, options: SolveOptions = {}): Promise<Solution> {
  const { goal = 'short', signal, nodeLimit = Infinity, memoryLimit = DEFAULT_MEMORY } = options;
  signal?.throwIfAborted();
  checkPosition(position);
  if (goal !== 'short' && goal !== 'first') throw new RangeError('The goal must be "short" or "first".');
  if (!(nodeLimit >= 0 && memoryLimit >= 0)) throw new RangeError('A limit must be a number, zero or more.');
  // The caller is free to reuse its object while the search runs.
  const start: Position = JSON.parse(JSON.stringify(position)) as Position;
  const search = memoryLimit < LEAST_MEMORY ? undefined : await acquire(Math.min(memoryLimit, MOST_MEMORY));
  if (!search) return { status: 'unknown' };
  try {
    search.begin(start, nodeLimit);
    const status = await finish(search, signal);
    if (status !== 'solved') return { status };
    const line = search.line(start);
    return { status, moves: goal === 'short' ? await shorten(search, start, line, signal) : line };
  } finally {
    if (search.bytes <= MOST_MEMORY_KEPT) idle = search;
  }
}
