/* Finds the upright edges of cards. A card is whiter than the table or than its own outline, whatever the app. */
import type { Work } from '../../../solver/slices.js';
import type { Picture } from './picture.js';

/** For each band of rows and each x: how much it looks like one side of a card, from 0 to 1. */
export type EdgeMap = readonly Float32Array[];

export interface Edges {
  readonly left: EdgeMap;
  readonly right: EdgeMap;
}

/** The height of a band, in pixels. */
export const BAND = 12;
/** A step in whiteness of this much, out of 255, is a full edge. */
const FULL_STEP = 48;

/** The mean step in whiteness across each x of a band. Beyond its sides, the picture counts as black. */
function stepsIn({ data, width }: Picture, band: number): Float32Array {
  const whiteness = new Float32Array(width + 3);
  for (let y = band * BAND; y < (band + 1) * BAND; y++) {
    for (let x = 0, at = y * width * 4; x < width; x++, at += 4)
      whiteness[x + 1] += Math.min(data[at], data[at + 1], data[at + 2]);
  }
  return new Float32Array(width + 1).map((_, x) => (whiteness[x + 1] - whiteness[Math.max(x - 1, 0)]) / BAND);
}

/** An edge counts only if it goes on through the bands above and below, which the stroke of a rank does not. */
function lasting(steps: readonly Float32Array[], band: number, sign: number): Float32Array {
  const [above, own, below] = [band - 1, band, band + 1].map((each) => steps[each] ?? steps[band]);
  return own.map(
    (step, x) => Math.max(Math.min(sign * above[x], sign * step, sign * below[x], FULL_STEP), 0) / FULL_STEP,
  );
}

export function* findEdges(picture: Picture): Work<Edges> {
  const [steps, left, right]: Float32Array[][] = [[], [], []];
  while ((steps.length + 1) * BAND <= picture.height) {
    steps.push(stepsIn(picture, steps.length));
    yield;
  }
  for (const band of steps.keys()) {
    left.push(lasting(steps, band, 1));
    right.push(lasting(steps, band, -1));
    yield;
  }
  return { left, right };
}

/** The strongest value within `reach` of a place. */
export function strongestNear(values: Float32Array, x: number, reach: number): number {
  let strongest = 0;
  const last = Math.min(Math.round(x + reach), values.length - 1);
  for (let at = Math.max(Math.round(x - reach), 0); at <= last; at++) strongest = Math.max(strongest, values[at]);
  return strongest;
}

/** For each band, how much it has both sides of a card that starts at `x`. */
export const sidesAt = ({ left, right }: Edges, x: number, width: number): number[] =>
  left.map((lefts, band) =>
    Math.min(strongestNear(lefts, x, 2), strongestNear(right[band], x + width, 2 + width / 40)),
  );
