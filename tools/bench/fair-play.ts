/* How many games the fair players win, through the built package, and at what cost. Times are CPU time. */
import { FIRST_DEAL, libraryOf, playFairly } from './builds.js';
import { heading, mean, ms, quantile, range, row } from './figures.js';

async function report(game: string, options: object, deals: number): Promise<void> {
  const library = await libraryOf(game);
  const times: number[] = [];
  const lengths: number[] = [];
  for (const number of range(FIRST_DEAL, FIRST_DEAL + deals - 1)) {
    const [positions, own] = await playFairly(library, library.deal(number, options));
    times.push(...own);
    if (library.isWon(positions[positions.length - 1])) lengths.push(positions.length - 1);
  }
  const share = lengths.length / deals;
  const error = Math.sqrt((share * (1 - share)) / deals);
  const label = Object.entries(options).flat().join(' ');
  row(
    label,
    `${lengths.length} won, ${(100 * share).toFixed(1)} ± ${(100 * error).toFixed(1)}%, in ${mean(lengths).toFixed(0)} moves`,
  );
  row('', `an advice: mean ${ms(mean(times))}, p99 ${ms(quantile(times, 0.99))}, worst ${ms(quantile(times, 1))}`);
}

export async function fairKlondike(): Promise<void> {
  heading(`Klondike by advice alone, 1,000 deals from ${FIRST_DEAL}, with the standard error`);
  for (const draw of [1, 3]) await report('klondike', { draw }, 1000);
}

/** SUITS=4 measures only that variant. */
export async function fairSpider(): Promise<void> {
  heading(`Spider by advice alone, 500 deals from ${FIRST_DEAL}, with the standard error`);
  for (const suits of process.env.SUITS?.split(',') ?? [1, 2, 4]) await report('spider', { suits: Number(suits) }, 500);
}
