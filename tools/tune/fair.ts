/* Teaches the fair player of Klondike or Spider by self-play, from nothing or `--onward`, and writes its network. */
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import type { Engine } from '../../src/core/engine.js';
import { ENGINE as KLONDIKE } from '../../src/games/klondike/engine/engine.js';
import { FAIR as KLONDIKE_FAIR } from '../../src/games/klondike/solver/fair.js';
import { ENGINE as SPIDER } from '../../src/games/spider/engine/engine.js';
import { FAIR as SPIDER_FAIR } from '../../src/games/spider/solver/fair.js';
import { type Effort, type FairProgram, weightsIn } from '../../src/solver/fair-program.js';
import { type Exports, Search } from '../../src/solver/search.js';
import { sightOf } from '../../src/solver/sight.js';
import { mean } from '../bench/figures.js';
import { compile } from '../build/wasm.js';
import { seededRandom } from '../random.js';
import { trainingDeal } from './deals.js';

interface Course {
  readonly engine: Engine;
  readonly program: FairProgram;
  /** The variants take turns in this order. */
  readonly turns: readonly number[];
  readonly effort: Effort;
}

interface Trainer extends Exports {
  beginLearning(seed: number): void;
  practise(rate: number, consolation: number): number;
}

const COURSES: Readonly<Partial<Record<string, Course>>> = {
  klondike: { engine: KLONDIKE, program: KLONDIKE_FAIR, turns: [1, 3, 3], effort: [16, 8, 3] },
  spider: { engine: SPIDER, program: SPIDER_FAIR, turns: [1, 2, 4, 2, 4, 2, 4, 2, 4, 2], effort: [32, 24, 5] },
};
const MEMORY = 2 ** 29;
/** A new network's weights lie within so many units of zero. */
const FIRST_REACH = 10;
const REPORTS = 30;

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { ...text, default: '100000' },
    rate: { ...text, default: '0.002' },
    consolation: { ...text, default: '0.1' },
    seed: { ...text, default: '1' },
    out: text,
    onward: { type: 'boolean' },
  },
});
const [name] = positionals;
const course = COURSES[name];
if (!course) {
  console.error(
    'Usage: npm run tune:fair -- klondike|spider [--games N] [--rate R] [--consolation C] [--seed N] [--out FILE] [--onward]',
  );
  process.exit(2);
}

const { engine, program, turns, effort } = course;
const games = Number(values.games);
const random = seededRandom(Number(values.seed));
const binary = Buffer.from(await compile(`${name}/fair/training`)).toString('base64');
const search = await Search.open({ binary }, MEMORY);
const trainer = search.exports as Trainer;
if (values.onward) program.prepare?.(search);
else weightsIn(search).set(weightsIn(search).map(() => Math.round((2 * random() - 1) * FIRST_REACH)));
trainer.beginLearning(Number(values.seed));

function save(): Promise<void> {
  const network = Buffer.from(Int8Array.from(weightsIn(search)).buffer).toString('base64');
  return writeFile(
    values.out ?? `src/games/${name}/solver/network.ts`,
    `// From \`npm run tune:fair -- ${name}\`: see docs/solver.md.\nexport const NETWORK: string =\n  '${network}';\n`,
  );
}

const results = new Map<number, number[]>();
for (let game = 1; game <= games; game++) {
  const variant = turns[game % turns.length];
  const sight = sightOf(engine.deal(trainingDeal(random), variant));
  new Uint8Array(search.memory.buffer).set(program.encode(sight, effort), trainer.INPUT.value);
  const left = 1 - game / games;
  const won = trainer.practise(Number(values.rate) * left, Number(values.consolation));
  if (!results.has(variant)) results.set(variant, []);
  results.get(variant)?.push(won);
  if (game % Math.ceil(games / REPORTS) && left) continue;
  const rates = [...results]
    .sort()
    .map(([each, wins]) => `${engine.variantName} ${each}: ${(100 * mean(wins)).toFixed(1)}%`);
  console.log(`${game} games, ${Math.round(process.uptime())} s; ${rates.join(', ')}`);
  results.clear();
  await save();
}
