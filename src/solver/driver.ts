import { checkedCopy } from '../core/board.js';
import type { StepwiseSearch } from '../core/dead-end.js';
import type { Engine } from '../core/engine.js';
import { History } from '../core/history.js';
import type { Move, Position } from '../core/position.js';
import { DEFAULT_MEMORY, LEAST_MEMORY, MOST_MEMORY, type Program, Search } from './search.js';
import { finish, finishWork, pause } from './slices.js';
import type { Solution, SolveOptions } from './solution.js';

/** How a game's positions go into its WebAssembly, and its lines come out. */
export interface Encoding<P extends Position = Position, M extends Move = Move> extends Program {
  /** Only the tuner gives `weights`. */
  encode(position: P, weights?: readonly number[]): readonly number[];
  /** A quick proof of a loss, if the game has one, which is tried before the search. */
  proveLost?(position: P): StepwiseSearch;
  /** As `encode` for a fresh deal, where that can be done much faster than by way of its position. */
  encodeDeal?(number: number, variant: number): readonly number[];
  /** Plays the search's line on from the start, so that a move that breaks a rule throws. */
  decode(line: Uint16Array, history: History<P, M>): void;
  /**
   * For a search that shortens a win in further runs: starts the run of that `turn`, from 0, for a
   * win of fewer moves than `length`. False if no more are worth making.
   */
  shorten?(search: Search, length: number, turn: number): boolean;
  /** A short line of more moves than this is a failure of `shorten`, which is then tried again further along that line. */
  readonly longest?: number;
}

export type Solve<P extends Position = Position, M extends Move = Move> = (
  position: P,
  options?: SolveOptions,
) => Promise<Solution<M>>;

/** An instance that grew past this is dropped, which is the only way to give WebAssembly memory back. */
const MOST_MEMORY_KEPT = 3_000_000;

/** How many moves of a line that is too long are kept at the first try to find a shorter end for it. */
const FIRST_KEPT = 8;

/** The win that a search has just found, replayed through the rules. */
export function verifiedLine<P extends Position, M extends Move>(
  engine: Engine<P, M>,
  encoding: Encoding<P, M>,
  start: P,
  search: Search,
): M[] {
  const history = new History(engine, start);
  encoding.decode(search.line(), history);
  if (!engine.isWon(history.position)) throw new Error('The solver gave a line that does not win.');
  return history.moves();
}

function checkOptions({
  goal = 'short',
  nodeLimit = Infinity,
  memoryLimit = DEFAULT_MEMORY,
}: SolveOptions): Required<Pick<SolveOptions, 'goal' | 'nodeLimit' | 'memoryLimit'>> {
  if (goal !== 'short' && goal !== 'first') throw new RangeError('The goal must be "short" or "first".');
  if (!(nodeLimit >= 0 && memoryLimit >= 0)) throw new RangeError('A limit must be a number, zero or more.');
  return { goal, nodeLimit, memoryLimit: Math.min(memoryLimit, MOST_MEMORY) };
}

/** Makes a game's `solve`. It keeps one small WebAssembly instance between searches. */
export function solverOf<P extends Position, M extends Move>(
  engine: Engine<P, M>,
  encoding: Encoding<P, M>,
): Solve<P, M> {
  let idle: Search | undefined;

  /** Nothing if there is no memory to be had. */
  async function acquire(memoryLimit: number): Promise<Search | undefined> {
    if (memoryLimit < LEAST_MEMORY) return undefined;
    const kept = idle;
    idle = undefined;
    try {
      return kept?.memoryLimit === memoryLimit ? kept : await Search.open(encoding, memoryLimit);
    } catch (error) {
      if ((error as Error).cause instanceof RangeError) return undefined;
      throw error;
    }
  }

  async function lineOf(search: Search, start: P, isShort: boolean, options: SolveOptions): Promise<M[]> {
    async function replay(): Promise<M[]> {
      // On a slow phone, replaying a long line needs a task of its own.
      await pause();
      return verifiedLine(engine, encoding, start, search);
    }
    let moves = await replay();
    for (let turn = 0; isShort && encoding.shorten?.(search, moves.length, turn); turn++) {
      if ((await finish(search, options)) === 'solved') moves = await replay();
    }
    await pause();
    options.signal?.throwIfAborted();
    return moves;
  }

  const solveOnce: Solve<P, M> = async (position, options = {}) => {
    options.signal?.throwIfAborted();
    const start = checkedCopy(engine, position);
    const { goal, nodeLimit, memoryLimit } = checkOptions(options);
    const proof = encoding.proveLost?.(start);
    if (proof && (await finishWork(proof, options.signal))) return { status: 'unsolvable' };
    const search = await acquire(memoryLimit);
    if (!search) return { status: 'unknown' };
    try {
      search.begin(encoding.encode(start), goal === 'short', nodeLimit);
      const status = await finish(search, options);
      return status === 'solved'
        ? { status, moves: await lineOf(search, start, goal === 'short', options) }
        : { status };
    } finally {
      if (search.memory.buffer.byteLength <= MOST_MEMORY_KEPT) idle = search;
    }
  };

  return async (position, options = {}) => {
    const solution = await solveOnce(position, options);
    if (solution.status !== 'solved' || options.goal === 'first') return solution;
    let { moves } = solution;
    for (let kept = FIRST_KEPT; moves.length > Math.max(kept, encoding.longest ?? Infinity); kept *= 2) {
      const head = moves.slice(0, kept);
      const rest = await solveOnce(new History(engine, position, head).position, options);
      if (rest.status === 'solved' && kept + rest.moves.length < moves.length) moves = [...head, ...rest.moves];
    }
    return { status: 'solved', moves };
  };
}
