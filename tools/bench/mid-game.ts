/* The solvers in the middle of games, where players ask for help. Times are CPU time. */
import { type Position, unorderedKey } from '../../src/core/position.js';
import { ENGINE } from '../../src/games/freecell/engine/engine.js';
import type { Solution } from '../../src/solver/solution.js';
import { seededRandom } from '../random.js';
import { BASELINE, FIRST_DEAL, libraryOf, playFairly, timed } from './builds.js';
import { heading, ms, quantile, range, row } from './figures.js';
import { playPoorly } from './poor-play.js';

/** GAMES sets the number of games of each variant, and EVERY=10 takes only every tenth position. */
const GAMES = Number(process.env.GAMES ?? 200);
const EVERY = Number(process.env.EVERY ?? 1);
const MOST_MOVES = 150;
const deals = range(FIRST_DEAL, FIRST_DEAL + GAMES - 1);

function report(label: string, runs: readonly [Solution, number][]): void {
  const lengths = runs.flatMap(([solution]) => (solution.status === 'solved' ? solution.moves.length : []));
  const times = runs.map(([, time]) => time);
  const unknown = runs.filter(([{ status }]) => status === 'unknown').length;
  const figures = (values: number[], say: (value: number) => string): string =>
    `p50 ${say(quantile(values, 0.5))}, p99 ${say(quantile(values, 0.99))}, worst ${say(quantile(values, 1))}`;
  row(label, `${runs.length} positions: ${lengths.length} won, ${((100 * unknown) / runs.length).toFixed(1)}% unknown`);
  row('', `moves: ${figures(lengths, String)}; time: ${figures(times, ms)}`);
}

/** Asks for a short line from the positions of some games, in our build and in any baseline by turns. */
async function measure(game: string, label: string, games: readonly (readonly Position[])[]): Promise<void> {
  const builds = await Promise.all(['dist', ...(BASELINE ? [BASELINE] : [])].map((dist) => libraryOf(game, dist)));
  const runs = builds.map((): [Solution, number][] => []);
  const positions = games.flat().filter((position, index) => index % EVERY === 0 && !builds[0].isWon(position));
  const order = [...builds.entries()];
  for (const position of positions)
    // The build that goes second finds warmer caches, so the order is reversed for each position.
    for (const [index, { solve }] of order.reverse()) runs[index].push(await timed(() => solve(position)));
  runs.forEach((each, index) => report(index ? 'the baseline' : label, each));
}

export async function midGameFreecell(): Promise<void> {
  heading(`FreeCell: the positions of ${GAMES} games of poor play`);
  for (const cells of [4, 3, 2, 1]) {
    const games = deals.map((deal) => {
      const random = seededRandom(deal);
      const roll = (limit: number): number => Math.floor(random() * limit);
      const { steps } = playPoorly({ engine: ENGINE, keyOf: unorderedKey }, ENGINE.deal(deal, cells), roll, MOST_MOVES);
      return steps.map(({ position }) => position);
    });
    await measure('freecell', `cells: ${cells}`, games);
  }
}

async function afterFairPlay(game: string, variantName: string, variants: readonly number[]): Promise<void> {
  heading(`${game}: the positions of ${GAMES} games of fair play`);
  // The baseline's player keeps the positions the same while ours is changed.
  const library = await libraryOf(game, BASELINE);
  for (const variant of variants) {
    const games = [];
    for (const deal of deals)
      games.push((await playFairly(library, library.deal(deal, { [variantName]: variant })))[0]);
    await measure(game, `${variantName}: ${variant}`, games);
  }
}

export const midGameKlondike = (): Promise<void> => afterFairPlay('klondike', 'draw', [1, 3]);
export const midGameSpider = (): Promise<void> => afterFairPlay('spider', 'suits', [1, 2, 4]);
