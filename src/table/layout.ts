import type { Pile, Spot, Tableau } from './tableau.js';

/** Columns up to this long are all spread alike, so their cards need no new style when their length changes. */
export const GAPS_THAT_FIT = 7;

/*
 * Places are CSS, in the lengths of styles.ts. The numbers are written into each transform, because a custom property
 * for each card would restyle the card's whole picture.
 */

/** The transform that puts a card at an offset from where its pile begins. */
export function placeAt(lanes: number, { lane, upper }: Pile, x = '0px', y = '0px'): string {
  const fromMiddle = lane - (lanes - 1) / 2;
  const left = upper ? `var(--across) + ${upper.side / 2} * var(--apart)` : 'var(--pitch)';
  const top = upper ? `var(--edge) + ${upper.row} * var(--down)` : 'var(--top)';
  return `translate(calc(${fromMiddle} * ${left} + ${x}), calc(${top} + ${y}))`;
}

/** For a table whose columns close up evenly. */
export function evenSpot(lanes: number, pile: Pile, depth: number): Spot {
  const gaps = pile.upper ? 0 : pile.cards.length - 1;
  const strip = `min(var(--step), var(--room) / ${Math.max(gaps, GAPS_THAT_FIT)})`;
  const y = gaps && depth > 0 ? `${depth} * ${strip}` : undefined;
  return { transform: placeAt(lanes, pile, undefined, y), strip: depth < gaps && gaps > GAPS_THAT_FIT ? strip : '' };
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
