/* Trains one of the solver's two networks from nothing, or evolves it `--onward`, and writes it to src/games/freecell/solver/weights/. */
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { WEIGHT_ZERO } from '../../src/games/freecell/solver/encoding.js';
import { QUICK } from '../../src/games/freecell/solver/weights/quick.js';
import { SHORT } from '../../src/games/freecell/solver/weights/short.js';
import { seededRandom } from '../random.js';
import { trainingDeal } from './deals.js';
import { evolve } from './evolve.js';
import { quickLesson, shortLesson } from './lessons.js';
import { Model } from './model.js';
import { Probe } from './probe.js';

const COURSES = {
  quick: { lesson: quickLesson, present: QUICK, network: 0, deals: 60_000, batch: 8, generations: 5000 },
  short: { lesson: shortLesson, present: SHORT, network: 1, deals: 60_000, batch: 8, generations: 0 },
};
const LEARNING_RATE = 0.005;
/** Where evolution starts from, in the order of `Pace` in assembly/freecell/network.ts. */
const FIRST_PACE = [16, -5, -14, 16, 16];
const REPORTS = 20;

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { ...text, default: '1' }, deals: text, generations: text, out: text, onward: { type: 'boolean' } },
});
const [name] = positionals;
if (name !== 'quick' && name !== 'short') {
  console.error('Usage: npm run tune -- quick|short [--seed N] [--deals N] [--generations N] [--out FILE] [--onward]');
  process.exit(2);
}

const course = COURSES[name];
const deals = values.onward ? 0 : Number(values.deals ?? course.deals);
const generations = Number(values.generations ?? course.generations);
const random = seededRandom(Number(values.seed));
const probe = await Probe.open();
const { OUTPUT_ROW, LANES, ROOM_ROWS } = probe.search;
const model = new Model(OUTPUT_ROW.value, LANES.value, ROOM_ROWS.value, random);
const pace = Array.from({ length: LANES.value }, (_, lane) => FIRST_PACE[lane] ?? 0);

/** Gives a function that prints the mean of what it was told, now and then. */
function reporter(total: number, unit: string): (done: number, value?: number) => void {
  let seen: number[] = [];
  return (done, value) => {
    if (value !== undefined) seen.push(value);
    if (done % Math.ceil(total / REPORTS)) return;
    console.log(`${done} of ${total}: ${(seen.reduce((sum, each) => sum + each, 0) / seen.length).toFixed(2)} ${unit}`);
    seen = [];
  };
}

const reportLesson = reporter(deals, 'moves a win');
for (let done = 0; done < deals;) {
  probe.useWeights([...model.quantise(), ...pace], course.network);
  for (let index = 0; index < course.batch; index++) {
    probe.deal(trainingDeal(random), 4);
    reportLesson(++done, course.lesson(probe, model, random));
  }
  model.update(LEARNING_RATE * (1 - done / deals));
}
const present = [...course.present].map((letter) => letter.charCodeAt(0) - WEIGHT_ZERO);
const weights = evolve(
  probe,
  values.onward ? present : [...model.quantise(), ...pace],
  generations,
  random,
  reporter(generations, 'a verdict'),
);

const command = `npm run tune -- ${name} --seed ${values.seed} ${values.onward ? '--onward' : `--deals ${deals}`} --generations ${generations}`;
const packed = JSON.stringify(String.fromCharCode(...weights.map((weight) => weight + WEIGHT_ZERO)));
await writeFile(
  values.out ?? `src/games/freecell/solver/weights/${name}.ts`,
  `// Written by \`${command}\`.\nexport const ${name.toUpperCase()}: string = ${packed};\n`,
);
