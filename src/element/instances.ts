import type { Page } from '../play/opener.js';
import type { Owner } from '../play/owner.js';
import { locksDeal } from '../play/permissions.js';
import type { Host } from './host.js';

/** One of the page's elements. Those with the same storage key are numbered, in an order that a reload repeats. */
export interface Instance {
  readonly owner: Owner;
  readonly key: string;
  readonly number: number;
}

/** The elements that are on the page now. */
export const instances = new Map<Element, Instance>();

const othersThan = (host: Element): Instance[] => [...instances].flatMap(([each, it]) => (each === host ? [] : it));

/** The lowest number that no other element with this storage key has. */
export function freeNumber(host: Element, key: string): number {
  const used = othersThan(host).flatMap((other) => (other.key === key ? other.number : []));
  let number = 0;
  while (used.includes(number)) number++;
  return number;
}

export const pageOf = (host: Host): Page => ({
  address: () => location.pathname + location.search + location.hash,
  taken: () => othersThan(host).map(({ owner }) => owner.game.id),
  isLocked: () => locksDeal(host.locked),
});

/** The path from the top page down to a frame, as each frame's index among its siblings. It can be read across origins. */
export function framePath(view: Window): string {
  if (view.parent === view) return '';
  const index = Array.from({ length: view.parent.length }, (_, at) => view.parent[at]).indexOf(view);
  return [framePath(view.parent), String(index)].filter(Boolean).join('.');
}
