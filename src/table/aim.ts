import { type Point, pointsOn } from './geometry.js';
import { glidesOn } from './motion.js';
import type { Painter } from './painter.js';
import type { TableCard } from './piles.js';
import type { Scene } from './scene.js';
import { type Spot, spotsOf } from './spots.js';

/** What a press is meant for: a card, or else a pile. */
export interface Aim {
  readonly card?: number;
  /** That card's top edge on the screen. */
  readonly top?: number;
  readonly place?: string;
}

export const placeOf = (target: EventTarget | null | undefined): string | undefined =>
  (target as Element | undefined)?.closest<HTMLElement>('[data-place]')?.dataset.place;

/** The card that will lie at a point once all have landed. Those of a foundation or a stock let a press through. */
function cardAt(
  { tableau, metrics }: Pick<Scene, 'tableau' | 'metrics'>,
  point: Point,
): (Spot & TableCard) | undefined {
  const { width, height } = metrics.card;
  return tableau.piles
    .filter(({ kind }) => kind !== 'foundation' && kind !== 'stock')
    .flatMap((pile) => spotsOf(metrics, pile).map((spot, depth) => ({ ...spot, ...pile.cards[depth] })))
    .findLast(({ x, y }) => point.x >= x && point.x < x + width && point.y >= y && point.y < y + height);
}

/** While cards glide, a press is meant for what will be there when they have landed. */
export function aimOf(event: PointerEvent, painter: Painter, scene?: Pick<Scene, 'tableau' | 'metrics'>): Aim {
  const target = event.target as Element;
  const board = event.currentTarget as HTMLElement;
  if (!scene || !event.isTrusted || !glidesOn(board).length) {
    const card = painter.idOf(target);
    return card === undefined ? { place: placeOf(target) } : { card, top: target.getBoundingClientRect().top };
  }
  const point = pointsOn(board)(event);
  const card = cardAt(scene, point);
  if (card) return { card: card.id, top: event.y - point.y + card.y };
  return { place: placeOf((board.getRootNode() as ShadowRoot).elementsFromPoint(event.x, event.y).find(placeOf)) };
}
