export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The area that two boxes share. */
export function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Gives where a point of the screen is in an element's own pixels, which differ under a scaled ancestor. */
export function pointsOn(element: HTMLElement): (point: Point) => Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  const scale = { x: width / element.offsetWidth, y: height / element.offsetHeight };
  return ({ x, y }) => ({ x: (x - left) / scale.x, y: (y - top) / scale.y });
}
