import { trainingDeal } from './deals.js';
import { toWeight } from './model.js';
import type { Probe } from './probe.js';

const RANKS = 13;
const PACE_SETTINGS = 5;
const PAIRS = 32;
const DEALS_PER_PAIR = 24;
const NODE_LIMIT = 8000;
/** Costs are raised to this power, so that one unlucky deal does not drown the rest. */
const TEMPERING = 0.8;
const RATE = 0.25;

/** A way to change a network: how far each of some weights moves for one unit of the search. */
type Direction = readonly (readonly [at: number, by: number])[];

/**
 * The linear lane's rows, singly and by kind, then each other lane's output weight, threshold and regard for
 * free cells, then the pace.
 */
function directionsOf({ search }: Probe): Direction[] {
  const lanes = search.LANES.value;
  const [room, progress, needed, chance, output] = (
    ['ROOM_ROWS', 'PROGRESS_ROWS', 'NEEDED_ROWS', 'CHANCE_ROWS', 'OUTPUT_ROW'] as const
  ).map((name) => search[name].value);
  const rows = (first: number, count: number, by: (index: number) => number, lane = 0): Direction =>
    Array.from({ length: count }, (_, index) => [(first + index) * lanes + lane, by(index)]);
  const kinds = (first: number, end: number, size: number, shape: (index: number) => number): Direction[] =>
    Array.from({ length: (end - first) / size }, (_, kind) => rows(first + kind * size, size, shape));
  return [
    ...kinds(0, output, 1, () => 0.9),
    ...kinds(0, room, RANKS, () => 1),
    ...kinds(0, room, RANKS, (rank) => (rank - 6) / 5),
    ...kinds(room, progress, 4, () => 2),
    rows(room, progress - room, (index) => (index % 4) * 1.5),
    rows(room, progress - room, (index) => index >> 2),
    rows(progress, RANKS, (rank) => rank - 6),
    ...kinds(needed, chance, search.DEPTHS.value, (depth) => (depth % 6) * 0.6),
    ...kinds(chance, output, search.CHANCE_COUNTS.value, (count) => count),
    ...Array.from({ length: lanes - 1 }, (_, index) => index + 1).flatMap((lane): Direction[] => [
      [[output * lanes + lane, 1]],
      rows(progress, RANKS, () => 2, lane),
      rows(room, progress - room, (index) => index >> 2, lane),
    ]),
    ...Array.from({ length: PACE_SETTINGS }, (_, index): Direction => [[(output + 1) * lanes + index, 1.5]]),
  ];
}

/**
 * An evolution strategy on the true cost of a verdict. Pairs of opposite changes play the same deals, and the network
 * drifts towards whichever did better. Imitation alone finds short lines but risky ones; this makes them safe.
 */
export function evolve(
  probe: Probe,
  start: readonly number[],
  generations: number,
  random: () => number,
  report: (generation: number, cost: number) => void,
): number[] {
  const directions = directionsOf(probe);
  const centre = Float64Array.from(start);
  const moving = [...new Set(directions.flatMap((direction) => direction.map(([at]) => at)))];
  const trial = Int16Array.from(start);
  for (let generation = 1; generation <= generations; generation++) {
    const drift = new Float64Array(centre.length);
    let squares = 0;
    let nodes = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const change = new Float64Array(centre.length);
      for (const direction of directions) {
        const amount = random() < 0.5 ? -1 : 1;
        for (const [at, by] of direction) change[at] += amount * by;
      }
      const deals = Array.from({ length: DEALS_PER_PAIR }, () => trainingDeal(random));
      const [ahead, behind] = [1, -1].map((sign) => {
        for (const at of moving) trial[at] = toWeight(centre[at] + sign * change[at]);
        probe.useWeights(trial, 0);
        return deals.reduce((sum, deal) => {
          probe.deal(deal, 4);
          const cost = probe.costOfVerdict(NODE_LIMIT);
          nodes += cost;
          return sum + cost ** TEMPERING;
        }, 0);
      });
      for (const at of moving) drift[at] += (behind - ahead) * change[at];
      squares += (behind - ahead) ** 2;
    }
    const rate = (RATE * (1 - generation / generations) ** 2) / Math.sqrt(squares);
    for (const at of moving) centre[at] += rate * drift[at];
    report(generation, nodes / (2 * PAIRS * DEALS_PER_PAIR));
  }
  return [...centre].map(toWeight);
}
