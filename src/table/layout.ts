import type { Pile, Tableau } from './tableau.js';

/** No layout closes up a column this short, so its cards need no new style when its length changes. */
const GAPS_THAT_FIT = 7;

/** How many strips a column's room is shared among. */
export const gapsIn = ({ upper, cards }: Pile): number => Math.max(upper ? 0 : cards.length - 1, GAPS_THAT_FIT);

/**
 * The transform that puts a pile, or one of its cards, in its place. The lengths that it names are in styles.ts. The
 * numbers are written into it, because a custom property for each card would restyle the card's whole picture.
 */
export function placing({ lanes }: Tableau, pile: Pile, depth = 0): string {
  const { lane, upper } = pile;
  const fromMiddle = lane - (lanes - 1) / 2;
  if (upper) {
    const x = `${fromMiddle} * var(--across) + ${upper.side / 2} * var(--apart)`;
    return `translate(calc(${x}), calc(var(--edge) + ${upper.row} * var(--down)))`;
  }
  const gaps = depth ? gapsIn(pile) : 1;
  const step = `min(var(--step), var(--room) / ${gaps})`;
  return `translate(calc(${fromMiddle} * var(--pitch)), calc(var(--top) + ${depth} * ${step}))`;
}

/** The nearest pile in the other row. */
export const across = ({ piles }: Tableau, from: Pile): Pile =>
  piles
    .filter(({ upper }) => !upper !== !from.upper)
    .reduce((best, pile) => (Math.abs(pile.lane - from.lane) < Math.abs(best.lane - from.lane) ? pile : best));

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The area that two boxes share. */
export function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}
