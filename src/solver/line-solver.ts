import type { Move } from '../core/rules.js';
import { type CommonExports, instantiate, Machine, PAGE_BYTES } from './machine.js';
import { Pool } from './pool.js';
import { finish, pause } from './slices.js';
import type { Solution, SolveOptions } from './solution.js';

/** A game whose WebAssembly does a whole job in one run: a position in, and a line out. */
export interface Encoding<Position, Each extends Move> {
  /** In base64. */
  readonly binary: string;
  /** A copy that the caller cannot change while the search runs. Throws for a bad position. */
  check(position: Position): Position;
  /** Only the tuner gives `weights`. */
  encode(position: Position, weights?: readonly number[]): readonly number[];
  /** Plays the line through the rules, and throws unless it wins. */
  decode(start: Position, line: Uint16Array): Each[];
}

interface Exports extends CommonExports, Record<'INPUT' | 'LINE', { readonly value: number }> {
  begin(isShort: boolean, nodeLimit: number, memoryLimit: number): void;
  /** Writes the win just found to LINE, and gives its length. */
  writeLine(): number;
}

export class LineSearch extends Machine<Exports> {
  static async open(binary: string, memoryLimit: number): Promise<LineSearch> {
    return new LineSearch(await instantiate<Exports>(binary, memoryLimit));
  }

  begin(input: readonly number[], isShort: boolean, nodeLimit: number): void {
    new Uint8Array(this.memory.buffer, this.exports.INPUT.value).set(input);
    this.exports.begin(isShort, nodeLimit, this.memoryLimit - (this.memoryLimit % PAGE_BYTES));
  }

  line(): Uint16Array {
    const length = this.exports.writeLine();
    return new Uint16Array(this.memory.buffer, this.exports.LINE.value, length);
  }
}

export type Solve<Position, Each extends Move> = (
  position: Position,
  options?: SolveOptions,
) => Promise<Solution<Each>>;

export function solverOf<Position, Each extends Move>(game: Encoding<Position, Each>): Solve<Position, Each> {
  const pool = new Pool((memoryLimit) => LineSearch.open(game.binary, memoryLimit));
  return async (position, options = {}) => {
    options.signal?.throwIfAborted();
    const start = game.check(position);
    const solution = await pool.lend(options, async (search): Promise<Solution<Each>> => {
      search.begin(game.encode(start), options.goal !== 'first', options.nodeLimit ?? Infinity);
      const status = await finish(search, options);
      if (status !== 'solved') return { status };
      // Replaying a long line is a task of its own, apart from the last slice and from what the caller does with it.
      await pause();
      const moves = game.decode(start, search.line());
      await pause();
      options.signal?.throwIfAborted();
      return { status, moves };
    });
    return solution ?? { status: 'unknown' };
  };
}
