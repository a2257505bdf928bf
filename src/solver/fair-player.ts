import { checkedCopy } from '../core/board.js';
import type { Engine, Step } from '../core/engine.js';
import { History } from '../core/history.js';
import type { Move, Position } from '../core/position.js';
import type { Solve } from './driver.js';
import type { FairExports, FairProgram } from './fair-program.js';
import { Search } from './search.js';
import { type Sight, sightAfter, sightOf, unseenIn } from './sight.js';
import { finish } from './slices.js';
import type { SolveOptions } from './solution.js';

export type AdviseOptions = Pick<SolveOptions, 'signal' | 'onProgress'>;

/** The moves up to the first that shows a new card, if not fewer. None if nothing useful is left. */
export interface Advice<Each extends Move = Move> {
  moves: Each[];
}

export type Advise<P extends Position = Position, M extends Move = Move> = (
  position: P,
  options?: AdviseOptions,
) => Promise<Advice<M>>;

/** A player that does not know the face-down cards. */
export interface FairPlayer<P extends Position = Position, M extends Move = Move> {
  advise(this: void, position: P, options?: AdviseOptions): Promise<Advice<M>>;
  /** Whether a step was about as good as its own would have been, for all that could be seen. */
  approves(before: P, step: Step<P, M>, options?: AdviseOptions): Promise<boolean>;
  /** Those of some steps that are not much worse than its own would have been, the best first. */
  goodOnes(before: P, steps: readonly Step<P, M>[], options?: AdviseOptions): Promise<Step<P, M>[]>;
}

/** What the solver may spend on an ending in which every card is known. */
const ENDING_NODES = 1_000_000;
/** A move is about as good as another if it leaves this share of the odds of a win. */
const SHARE_OF_ODDS = 0.8;
/** And it is still worth showing if it leaves this share. */
const LEAST_SHARE_OF_ODDS = 0.5;
/** An instance that grew past this is dropped, which is the only way to give WebAssembly memory back. */
const MOST_MEMORY_KEPT = 8_000_000;

const oddsOf = (chance: number): number => chance / (1 - chance);

/**
 * Makes a game's fair player. Its `program` gets only what a player can see. `solve`, which knows every card, is used only
 * once no card is unseen.
 */
export function fairPlayerOf<P extends Position, M extends Move>(
  engine: Engine<P, M>,
  program: FairProgram<P, M>,
  solve: Solve<P, M>,
): FairPlayer<P, M> {
  let idle: Search | undefined;

  async function look<Result>(
    sight: Sight<P>,
    wantsLine: boolean,
    options: AdviseOptions,
    read: (search: Search) => Result,
  ): Promise<Result> {
    const kept = idle;
    idle = undefined;
    const search = kept ?? (await Search.open(program));
    try {
      search.begin(program.encode(sight), wantsLine, Infinity);
      await finish(search, options);
      return read(search);
    } finally {
      if (search.memory.buffer.byteLength <= MOST_MEMORY_KEPT) idle = search;
    }
  }

  const chanceIn = (sight: Sight<P>, options: AdviseOptions): Promise<number> =>
    look(sight, false, options, ({ exports }) => (exports as FairExports).chance.value);

  /** The steps that leave at least a share of the odds of a win, the best first. */
  async function ranked(
    before: P,
    steps: readonly Step<P, M>[],
    share: number,
    options: AdviseOptions,
  ): Promise<Step<P, M>[]> {
    // One unseen card is as good as seen.
    if (unseenIn(before).length < 2) return [];
    const least = share * oddsOf(await chanceIn(sightOf(before), options));
    const rated = [];
    for (const step of steps) rated.push({ step, odds: oddsOf(await chanceIn(sightAfter(before, step), options)) });
    return rated
      .filter(({ odds }) => odds >= least)
      .sort((a, b) => b.odds - a.odds)
      .map(({ step }) => step);
  }

  return {
    async advise(position, { signal, onProgress } = {}) {
      signal?.throwIfAborted();
      const sight = sightOf(checkedCopy(engine, position));
      if (!unseenIn(sight.position).length) {
        const solution = await solve(sight.position, { signal, onProgress, nodeLimit: ENDING_NODES });
        if (solution.status === 'solved') return { moves: solution.moves };
      }
      const history = new History(engine, sight.position);
      await look(sight, true, { signal, onProgress }, (search) => program.decode(search.line(), history));
      return { moves: history.moves() };
    },

    approves: async (before, step, options = {}) => (await ranked(before, [step], SHARE_OF_ODDS, options)).length > 0,
    goodOnes: (before, steps, options = {}) => ranked(before, steps, LEAST_SHARE_OF_ODDS, options),
  };
}
