import { pathToFileURL } from 'node:url';
import type { Move, Position } from '../../src/core/position.js';
import type { Solve } from '../../src/solver/driver.js';
import type { Advise } from '../../src/solver/fair-player.js';

/** A game's engine and solver, as a build exports them. */
export interface Library {
  deal(this: void, number: number, options: object): Position;
  play(this: void, position: Position, move: Move): Position;
  isWon(this: void, position: Position): boolean;
  readonly solve: Solve;
  readonly advise: Advise;
}

/** The `dist` folder of another build, to set beside ours. */
export const { BASELINE } = process.env;
/** For tuning, FIRST_DEAL starts a benchmark at another deal than 1. */
export const FIRST_DEAL = Number(process.env.FIRST_DEAL ?? 1);

export async function libraryOf(game: string, dist = 'dist'): Promise<Library> {
  const folder = game === 'freecell' ? `${dist}/lib` : `${dist}/lib/${game}`;
  const load = (entry: string): Promise<object> =>
    import(pathToFileURL(`${folder}/${entry}.js`).href) as Promise<object>;
  return { ...(await load('engine')), ...(await load('solver')) } as Library;
}

/** Gives the result of some work, and its CPU time in ms. */
export async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

/** Follows `advise` to the end of a game. Gives every position on the way, and the time of each advice. */
export async function playFairly({ play, isWon, advise }: Library, start: Position): Promise<[Position[], number[]]> {
  const [positions, times] = [[start], [] as number[]];
  for (let position = start; !isWon(position);) {
    const [{ moves }, time] = await timed(() => advise(position));
    times.push(time);
    if (!moves.length) break;
    for (const move of moves) positions.push((position = play(position, move)));
  }
  return [positions, times];
}
