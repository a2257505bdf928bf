import { type Card, DECK } from '../../../core/cards.js';
import { FreecellError } from '../../../core/errors.js';
import { finishWork, type Work } from '../../../solver/slices.js';
import { MAX_CELLS, type Position } from '../engine/position.js';
import { bestDistinct } from './distinct.js';
import { type Edges, findEdges } from './edges.js';
import { withKnownDeal } from './known-deal.js';
import { CARD_HEIGHT, columnBoxes, guessLayouts, guessLooseCards, type Layout } from './layout.js';
import { doubtsOf, isTop, match, type Matching, type Seen } from './matching.js';
import { checkPicture, type Picture, shrunk } from './picture.js';
import { Scanner, type Sighting } from './scanner.js';
import { columnsIn, isClear, sunkenCount } from './tableau.js';

export interface Reading {
  readonly position: Position;
  /** The cards that may be somewhere else, which a player should check against the picture. */
  readonly doubtful: Card[];
}

/** A rectangle of the picture, in pixels. */
export type Area = Readonly<Record<'left' | 'top' | 'width' | 'height', number>>;

/** A reading, with where in the picture the board and its doubtful cards are. */
interface Findings extends Reading {
  readonly board: Area;
  readonly doubtfulAreas: readonly Area[];
}

export interface ReadOptions {
  readonly signal?: AbortSignal;
}

/** With fewer clear cards in the columns, or more misfits for each of them, a picture is not taken for a board. */
const LEAST_CARDS = 3;
const MOST_MISFIT_SHARE = 0.2;
/** With no more misfits than this, other layouts are not tried. */
const FEW_MISFITS = 2;
const POOR_FIT = -3;
/** Most boxes outside the columns hold no card, so a sighting there loses this much of its log-odds. */
const LOOSE_HANDICAP = 1.5;

/** What the network sees if the columns are as in a layout. */
function* look(scanner: Scanner, edges: Edges, layout: Layout): Work<Seen> {
  const { cardWidth } = layout;
  const boxes = columnBoxes(edges, layout);
  const strips = [];
  for (const box of boxes) strips.push(yield* scanner.scan(box, cardWidth));
  const columns = columnsIn(strips, cardWidth);
  const heights = columns.flat().map(({ y }) => y);
  const [top, bottom] = [Math.min(...heights) - cardWidth / 4, Math.max(...heights) + CARD_HEIGHT * cardWidth];
  const taken = boxes.map(({ left }) => ({ left, top, bottom }));
  const isOutside = ({ x, y }: Sighting): boolean =>
    y < top || y > bottom || taken.every(({ left }) => Math.abs(left - x) > cardWidth / 2);
  const others = [];
  for (const box of heights.length ? yield* guessLooseCards(edges, cardWidth, taken) : [])
    others.push(...(yield* scanner.scan(box, cardWidth)));
  const loose = bestDistinct(
    others
      .filter(isOutside)
      .map((sighting) => ({ ...sighting, odds: sighting.odds - LOOSE_HANDICAP }))
      .sort((a, b) => b.odds - a.odds),
    (a, b) => Math.abs(a.x - b.x) < cardWidth / 2 && Math.abs(a.y - b.y) < 1.2 * cardWidth,
  );
  return { columns, loose: loose.sort((a, b) => a.x - b.x || a.y - b.y) };
}

const clearCount = ({ columns }: Seen): number => columns.flat().filter(isClear).length;

/** One way to read the picture. */
interface Attempt {
  readonly seen: Seen;
  readonly matching: Matching;
  readonly cardWidth: number;
}

/** Counts the cards that were seen nowhere clearly, the clear sightings that got no card like them, and the sunken columns. */
function misfitsOf({ seen: { columns }, matching: { heights, places }, cardWidth }: Attempt): number {
  const taken = [...places].flatMap(([card, place]) =>
    place && place.fits[DECK.indexOf(card)] > POOR_FIT ? place : [],
  );
  const unseen = [...places].filter(([card, place]) => !(place && isClear(place)) && !isTop(heights, card));
  const spare = columns.flat().filter((sighting) => isClear(sighting) && !taken.includes(sighting));
  return unseen.length + spare.length + sunkenCount(columns, cardWidth);
}

/** A card that was seen nowhere goes to a cell. Where the cells are full, it goes to the shortest column. */
function positionOf(
  { columns: seenColumns, loose }: Seen,
  { heights, places }: Matching,
): { position: Position; spilt: Card[] } {
  const cards = [...places.keys()].filter((card) => !isTop(heights, card));
  const cardsAt = (sightings: readonly (Sighting | undefined)[]): Card[] =>
    sightings.flatMap((sighting) => cards.filter((card) => places.get(card) === sighting));
  const columns = seenColumns.map(cardsAt);
  const held = cardsAt([...loose, undefined]);
  const spilt = held.splice(MAX_CELLS);
  for (const card of spilt)
    columns.reduce((shortest, each) => (each.length < shortest.length ? each : shortest)).push(card);
  const [C, D, H, S] = heights;
  const cells = Array.from({ length: MAX_CELLS }, (_, cell) => held.at(cell) ?? null);
  return { position: { columns, cells, foundations: { C, D, H, S } }, spilt };
}

/** The area round some cards, from just above their ranks to `depth` card widths below them. */
function areaOf(sightings: readonly Sighting[], cardWidth: number, depth: number): Area {
  const [xs, ys] = [sightings.map(({ x }) => x), sightings.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - cardWidth / 20, Math.min(...ys) - cardWidth / 5];
  return {
    left,
    top,
    width: Math.max(...xs) + 1.05 * cardWidth - left,
    height: Math.max(...ys) + depth * cardWidth - top,
  };
}

function* readBoard(scanner: Scanner, picture: Picture): Work<Findings> {
  const edges = yield* findEdges(picture);
  let best: Attempt | undefined;
  for (const layout of yield* guessLayouts(edges)) {
    const seen = yield* look(scanner, edges, layout);
    if (clearCount(seen) < LEAST_CARDS) continue;
    const matching = yield* match(seen);
    if (!best || matching.score > best.matching.score) best = { seen, matching, cardWidth: layout.cardWidth };
    if (misfitsOf(best) <= FEW_MISFITS) break;
  }
  if (!best || misfitsOf(best) > MOST_MISFIT_SHARE * clearCount(best.seen))
    throw new FreecellError('no-board', 'No FreeCell board was found in the picture. It must show all eight columns.');
  const { cardWidth } = best;
  const seen = yield* withKnownDeal(best.seen);
  const matching = seen === best.seen ? best.matching : yield* match(seen);
  const { position, spilt } = positionOf(seen, matching);
  const doubtful = [...new Set([...(yield* doubtsOf(seen, matching)), ...spilt])];
  const placesOf = (cards: Iterable<Card>): Sighting[] => [...cards].flatMap((card) => matching.places.get(card) ?? []);
  const board = areaOf(placesOf(matching.places.keys()), cardWidth, 1 / 2);
  return {
    position,
    doubtful,
    board,
    doubtfulAreas: placesOf(doubtful).map((place) => areaOf([place], cardWidth, 1 / 5)),
  };
}

/** The picture must be small enough to need no shrinking. */
export const examine = async (picture: Picture, signal?: AbortSignal): Promise<Findings> =>
  finishWork(readBoard(await Scanner.open(picture), picture), signal);

/** Reads the FreeCell board in a screenshot of any app, in slices that leave the page responsive. */
export async function readScreenshot(given: Picture, { signal }: ReadOptions = {}): Promise<Reading> {
  checkPicture(given);
  const { position, doubtful } = await examine(await finishWork(shrunk(given), signal), signal);
  return { position, doubtful };
}
