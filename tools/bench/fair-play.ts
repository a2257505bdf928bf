/* How many games the fair players win, through the built package, and at what cost. Times are CPU time. */
import type { Move, Position } from '../../src/core/position.js';
import type { Advise } from '../../src/solver/fair-player.js';
import { heading, mean, ms, quantile, range, row } from './figures.js';

interface Library {
  deal(this: void, number: number, options: object): Position;
  play(this: void, position: Position, move: Move): Position;
  isWon(this: void, position: Position): boolean;
  readonly advise: Advise;
}

/** FIRST_DEAL starts elsewhere, as for tuning. */
const FIRST_DEAL = Number(process.env.FIRST_DEAL ?? 1);

async function report(game: string, options: object, deals: number): Promise<void> {
  const load = (entry: string): Promise<object> => import(`../../dist/lib/${game}/${entry}.js`) as Promise<object>;
  const { deal, play, isWon, advise } = { ...(await load('engine')), ...(await load('solver')) } as Library;
  const times: number[] = [];
  const lengths: number[] = [];
  for (const number of range(FIRST_DEAL, FIRST_DEAL + deals - 1)) {
    let position = deal(number, options);
    let length = 0;
    while (!isWon(position)) {
      const before = process.cpuUsage();
      const { moves } = await advise(position);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      if (!moves.length) break;
      position = moves.reduce(play, position);
      length += moves.length;
    }
    if (isWon(position)) lengths.push(length);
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

export async function fairSpider(): Promise<void> {
  heading(`Spider by advice alone, 300 deals from ${FIRST_DEAL}, with the standard error`);
  for (const suits of [1, 2, 4]) await report('spider', { suits }, 300);
}
