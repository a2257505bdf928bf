/* Guesses where the cards are from their edges alone. The network then says which guesses are right. */
import type { Work } from '../../../solver/slices.js';
import { COLUMNS } from '../engine/position.js';
import { bestDistinct } from './distinct.js';
import { BAND, type EdgeMap, type Edges, sidesAt, strongestNear } from './edges.js';

/** Eight evenly spaced columns, in pixels. `left` is the first one's left edge. */
export interface Layout {
  readonly left: number;
  readonly pitch: number;
  readonly cardWidth: number;
}

/** A part of the picture that is one card wide. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly bottom: number;
}

interface Scored {
  readonly score: number;
}

/** A card that is narrower than this, in pixels, cannot be read. */
const NARROWEST = 32;
/** The least share of the pitch that a card takes up. */
const LEAST_FILL = 0.55;
const PITCH_STEP = 0.25;
/** With an empty column at one end, two layouts fit the edges. This favours the one that is nearer to the middle. */
const OFF_CENTRE_COST = 0.4;
/** Each layout that is tried costs a quarter of a second. */
const MOST_LAYOUTS = 3;
const MOST_LOOSE_BOXES = 12;
const LEAST_SIDES = 0.2;
/** A card's height, in card widths, is about this. */
export const CARD_HEIGHT = 1.4;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const byScore = (a: Scored, b: Scored): number => b.score - a.score;

/** How much edge each x has. The root makes eight short edges count for more than a few long ones. */
function profileOf(map: EdgeMap): Float32Array {
  const lengths = new Float32Array(map[0]?.length ?? 0);
  for (const band of map) for (let x = 0; x < band.length; x++) lengths[x] += band[x];
  return lengths.map((own, x) => Math.sqrt((own + strongestNear(lengths, x, 1)) / 2));
}

/** For each x: the sum of a profile at eight places that start there. */
function combed(profile: Float32Array, pitch: number): Float32Array {
  const sums = new Float32Array(profile.length);
  for (const column of COLUMNS.keys()) {
    const offset = Math.round(column * pitch);
    for (let x = 0; x + offset < profile.length; x++) sums[x] += profile[x + offset];
  }
  return sums;
}

function isSameLayout(a: Layout, b: Layout): boolean {
  const middleOf = ({ left, pitch, cardWidth }: Layout, column: number): number =>
    left + column * pitch + cardWidth / 2;
  const gaps = [
    a.cardWidth - b.cardWidth,
    ...[0, COLUMNS.length - 1].map((end) => middleOf(a, end) - middleOf(b, end)),
  ];
  return gaps.every((gap) => Math.abs(gap) < a.cardWidth / 10);
}

/** The likeliest layouts, the best first. */
export function* guessLayouts(edges: Edges): Work<Layout[]> {
  const [leftProfile, rightProfile] = [profileOf(edges.left), profileOf(edges.right)];
  const { length } = leftProfile;
  const guesses: (Layout & Scored)[] = [];
  for (let pitch = NARROWEST; pitch * (COLUMNS.length - 1 + LEAST_FILL) < length; pitch += PITCH_STEP) {
    const span = (COLUMNS.length - 1) * pitch;
    const [lefts, rights] = [combed(leftProfile, pitch), combed(rightProfile, pitch)];
    const least = 0.85 * strongestNear(lefts, 0, length);
    for (let left = 0; left + span + LEAST_FILL * pitch < length; left++) {
      if (lefts[left] <= least || lefts[left] < strongestNear(lefts, left, 2)) continue;
      const [first, last] = [left + Math.ceil(LEAST_FILL * pitch), left + Math.ceil(pitch)];
      const right = rights.indexOf(Math.max(...rights.subarray(first, last + 1)), first);
      const offCentre = Math.abs((left + right + span) / length - 1) / 2;
      const score = Math.min(lefts[left], rights[right]) * (1 - OFF_CENTRE_COST * Math.min(offCentre, 0.12));
      guesses.push({ left, pitch, cardWidth: right - left, score });
    }
    yield;
  }
  return bestDistinct(guesses.sort(byScore), isSameLayout, MOST_LAYOUTS);
}

/** A box for each column, from the first band in which any has a card's sides to the last in which it has. */
export function columnBoxes(edges: Edges, { left, pitch, cardWidth }: Layout): Box[] {
  const lefts = COLUMNS.map((_, column) => left + column * pitch);
  const bands = lefts.map((x) =>
    sidesAt(edges, x, cardWidth).flatMap((sides, band) => (sides > LEAST_SIDES ? band : [])),
  );
  const [first, last] = [
    Math.min(...bands.map(([band = Infinity]) => band)),
    Math.max(...bands.map((each) => each.at(-1) ?? 0)),
  ];
  return lefts.map((x) => ({ left: x, top: first * BAND - cardWidth / 2, bottom: (last + 2) * BAND }));
}

/** Boxes round what may be single cards outside the columns, which are the cells and the foundations. */
export function* guessLooseCards(edges: Edges, cardWidth: number, columns: readonly Box[]): Work<Box[]> {
  const height = CARD_HEIGHT * cardWidth;
  const bands = Math.max(Math.floor(height / BAND) - 2, 1);
  const overlap = (a: Box, b: Box): boolean =>
    Math.abs(a.left - b.left) < 0.8 * cardWidth && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > height / 3;
  const guesses: (Box & Scored)[] = [];
  for (let left = 0; left + cardWidth < edges.left[0].length + 2; left++) {
    const sides = sidesAt(edges, left, cardWidth);
    for (const band of sides.keys()) {
      if (sides[band] < LEAST_SIDES) continue;
      const box = { left, top: (band - 1) * BAND, bottom: (band - 1) * BAND + height };
      const score = sum(sides.slice(band, band + bands)) / bands + edges.left[band][left] / 20;
      if (score > LEAST_SIDES && !columns.some((column) => overlap(column, box))) guesses.push({ ...box, score });
    }
    yield;
  }
  return bestDistinct(guesses.sort(byScore), overlap, MOST_LOOSE_BOXES).map(({ left, top, bottom }) => ({
    left,
    top: top - cardWidth / 2,
    bottom: bottom - cardWidth / 4,
  }));
}
