import type { Model, Reading } from './model.js';
import type { Probe } from './probe.js';

/** Searches the deal in the probe, blames the model for what it got wrong, and gives the length of its win. */
export type Lesson = (probe: Probe, model: Model, random: () => number) => number | undefined;

/** Slopes too small to be worth applying. */
const NEGLIGIBLE = 1e-3;

/** Adds the softmax gradient for "`right` should have the lowest score" to `slopes`. */
function rank(right: Reading, rivals: readonly Reading[], slopes: Map<Reading, number>): void {
  const field = [right, ...rivals];
  const best = field.reduce((least, { score }) => Math.min(least, score), Infinity);
  const odds = field.map(({ score }) => Math.exp(best - score));
  const total = odds.reduce((sum, value) => sum + value);
  field.forEach((reading, index) => {
    const slope = (index ? 0 : 1) - odds[index] / total;
    if (Math.abs(slope) > NEGLIGIBLE) slopes.set(reading, (slopes.get(reading) ?? 0) + slope);
  });
}

const BEAM_DEPTH = 70;
/** By the numbers of `Moves` in assembly/freecell/beam.ts. */
const COMMON_MOVES = 0;
const LIKELY_MOVES = 2;

/** For each step of the beam's win, a few of the other positions that it kept at that depth. */
function drawSurvivors(probe: Probe, path: number[], count: number, random: () => number): Uint16Array[][] {
  let end = 1;
  return path.map((step) => {
    const start = end;
    while (probe.search.depthAt(end) === probe.search.depthAt(step)) end++;
    const drawn = Array.from({ length: count }, () => start + Math.floor(random() * (end - start)));
    return drawn.filter((node) => node !== step).map((node) => probe.rowsOf(node));
  });
}

const QUICK_WIDTH = 6;
const QUICK_RIVALS = 3;

/** A narrow beam over compound moves is the teacher. Each step of its win should beat all that was passed over so far. */
export const quickLesson: Lesson = (probe, model, random) => {
  if (!probe.search.searchBeam(COMMON_MOVES, QUICK_WIDTH, BEAM_DEPTH)) return undefined;
  const path = probe.winningPath();
  const survivors = drawSurvivors(probe, path, QUICK_RIVALS, random);
  const slopes = new Map<Reading, number>();
  const passed: Reading[] = [];
  path.forEach((step, depth) => {
    passed.push(...probe.siblingRowsOf(step).map((rows) => model.read(rows)));
    rank(model.read(probe.rowsOf(step)), [...passed, ...survivors[depth].map((rows) => model.read(rows))], slopes);
  });
  slopes.forEach((slope, reading) => model.blame(reading, slope));
  return path.length + 1;
};

const SHORT_WIDTH = 128;
const SHORT_RIVALS = 16;

/** At each depth of a beam, the position on the winning line should beat the others that were kept. */
export const shortLesson: Lesson = (probe, model, random) => {
  if (!probe.search.searchBeam(LIKELY_MOVES, SHORT_WIDTH, BEAM_DEPTH)) return undefined;
  const path = probe.winningPath();
  const slopes = new Map<Reading, number>();
  drawSurvivors(probe, path, SHORT_RIVALS, random).forEach((survivors, depth) => {
    rank(
      model.read(probe.rowsOf(path[depth])),
      survivors.map((rows) => model.read(rows)),
      slopes,
    );
  });
  slopes.forEach((slope, reading) => model.blame(reading, slope));
  return path.length + 1;
};
