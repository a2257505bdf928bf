/*
 * `npm run tune:weights -- GAME VARIANT [ROUNDS]` looks for better weights for the beam of Klondike or Spider, and prints
 * them. It needs a build. It starts from the present ones, and moves them towards the best of each round's random tries.
 */
import type { Position } from '../../src/core/position.js';
import { gameNamed, type ListedGame } from '../../src/games/list.js';
import { verifiedLine } from '../../src/solver/driver.js';
import { Search } from '../../src/solver/search.js';
import { seededRandom } from '../random.js';
import { FIRST_TRAINING_DEAL } from './deals.js';

/** A narrow beam is quick, and shows bad weights sooner. An unsolved deal counts as a line of `failure` moves. */
const TRIALS: Record<string, { width: number; nodeLimit: number; failure: number; deals: number }> = {
  klondike: { width: 4, nodeLimit: 200_000, failure: 0, deals: 80 },
  spider: { width: 2, nodeLimit: 300_000, failure: 260, deals: 40 },
};
const TRIES = 14;
const KEPT = 4;
/** The width, and the weight of a move, which gives the others their scale. */
const FIXED = 2;
const MOST_WEIGHT = 127;

const [name, variant, rounds = '20'] = process.argv.slice(2);
const game = gameNamed(name) as ListedGame;
const { engine } = game;
const { ENCODING } = await game.solver();
const { WEIGHTS } = (await import(`../../src/games/${name}/solver/weights.js`)) as {
  WEIGHTS: Record<string, number[]>;
};
const trial = TRIALS[name];
const search = await Search.open(ENCODING);
const random = seededRandom(1);

const whole = (weights: readonly number[]): number[] =>
  weights.map((weight) => Math.max(-MOST_WEIGHT, Math.min(Math.round(weight), MOST_WEIGHT)));

function meanLength(weights: readonly number[], starts: readonly Position[]): number {
  const lengths = starts.map((start) => {
    search.begin(ENCODING.encode(start, [trial.width, ...whole(weights).slice(1)]), true, trial.nodeLimit);
    let status;
    while (!status) status = search.run(2000);
    return status === 'solved' ? verifiedLine(engine, ENCODING, start, search).length : trial.failure;
  });
  return lengths.reduce((sum, length) => sum + length) / lengths.length;
}

let weights = WEIGHTS[variant];
for (let round = 0; round < Number(rounds); round++) {
  const starts = Array.from({ length: trial.deals }, (_, index) =>
    engine.deal(FIRST_TRAINING_DEAL + round * trial.deals + index, Number(variant)),
  );
  const spread = 1 - round / Number(rounds) / 1.5;
  const nudge = (weight: number, index: number): number =>
    index < FIXED ? weight : weight + (random() - random()) * spread * (4 + Math.abs(weight) / 2);
  const best = Array.from({ length: TRIES }, () => weights.map(nudge))
    .map((tried) => ({ tried, length: meanLength(tried, starts) }))
    .sort((a, b) => a.length - b.length)
    .slice(0, KEPT);
  weights = weights.map((_, index) => best.reduce((sum, { tried }) => sum + tried[index], 0) / KEPT);
  console.log(`${round + 1}: ${best[KEPT - 1].length.toFixed(1)} moves; [${whole(weights).join(', ')}]`);
}
