import { type Card, cardOf, type Suit } from '../core/cards.js';
import { cardsIn, cellsOf, COLUMNS, HOME, type Pile, type Position, type Source } from '../games/freecell/engine/position.js';

/** A spot on the table. Unlike a pile, it tells the foundations apart, by their suits. */
export type Place = Source | Suit;

/** The keyboard's place, and how many cards from its end it covers. */
export interface Cursor {
  readonly place: Place;
  readonly count: number;
}

const FOUNDATIONS: readonly Suit[] = ['S', 'H', 'C', 'D'];
const LANES = COLUMNS.length;

export const isFoundation = (place: Place): place is Suit => FOUNDATIONS.includes(place as Suit);

export const pileAt = (place: Place): Pile => (isFoundation(place) ? HOME : place);

export const cardsAt = (position: Position, place: Place): readonly Card[] =>
  isFoundation(place)
    ? Array.from({ length: position.foundations[place] }, (_, index) => cardOf(index + 1, place))
    : cardsIn(position, place);

/** Where a place lies.  */
export interface Slot {
  readonly place: Place;
  /** Cells and foundations are the upper row; beside the columns, where the board is low and wide. */
  readonly upper: boolean;
  /** 0 to 7, from the left. */
  readonly lane: number;
}

/** Every slot in reading order: the upper row, then the columns. */
export function slotsOf(position: Position, leftHanded: boolean): Slot[] {
  const cells = cellsOf(position);
  const [left, right] = leftHanded ? [FOUNDATIONS, cells] : [cells, FOUNDATIONS];
  return [
    ...left.map((place, lane) => ({ place, upper: true, lane })),
    ...right.map((place, index) => ({ place, upper: true, lane: LANES - right.length + index })),
    ...COLUMNS.map((place, lane) => ({ place, upper: false, lane })),
  ];
}

const MIDDLE_LANE = (LANES - 1) / 2;
/** No layout closes up a column this short, so its cards need no new style when its length changes. */
const GAPS_THAT_FIT = 9;

/**
 * The transform that puts a slot, or one card of a pile, in its place. The numbers are written into it, because a
 * custom property for each card would restyle the card's whole picture at every move.
 */
export const placing = ({ upper, lane }: Slot, depth = 0, gaps = 0): string =>
  upper
    ? `transform:translate(calc(${lane - MIDDLE_LANE}*var(--across) + ${(lane >> 2) - 0.5}*var(--apart)),calc(var(--edge) + ${lane % 4}*var(--down)))`
    : `transform:translate(calc(${lane - MIDDLE_LANE}*var(--pitch)),calc(var(--top) + ${depth}*min(var(--step),(100cqh - var(--top) - var(--h) - 3px)/${Math.max(gaps, GAPS_THAT_FIT)})))`;

/** The nearest slot in the other row. */
export const across = (slots: readonly Slot[], from: Slot): Slot =>
  slots
    .filter(({ upper }) => upper !== from.upper)
    .reduce((best, slot) => (Math.abs(slot.lane - from.lane) < Math.abs(best.lane - from.lane) ? slot : best));

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const height = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}
