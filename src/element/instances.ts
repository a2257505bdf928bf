import type { Page } from '../play/opener.js';
import type { Owner } from '../play/owner.js';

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

export const pageOf = (host: Element): Page => ({
  address: () => location.pathname + location.search + location.hash,
  taken: () => othersThan(host).map(({ owner }) => owner.game.id),
  living: hasLocks() ? livingOwners : undefined,
});

/** The path from the top page down to a frame, as each frame's index among its siblings. It can be read across origins. */
export function framePath(view: Window): string {
  if (view.parent === view) return '';
  const index = Array.from({ length: view.parent.length }, (_, at) => view.parent[at]).indexOf(view);
  return [framePath(view.parent), String(index)].filter(Boolean).join('.');
}

/* An owner holds a lock for as long as it is on a page. The browser frees the locks of a tab that it kills. */

const LOCK = 'freecell-game:';

/** Only a secure page that is not sandboxed has locks. On any other, a killed tab seems to live on. */
const hasLocks = (): boolean => Boolean(globalThis.navigator?.locks) && origin !== 'null';

export function holdLock(ownerId: string, until: AbortSignal): void {
  const released = new Promise((resolve) => until.addEventListener('abort', resolve));
  // A browser that denies storage denies locks too, and then there is nothing to hold.
  if (hasLocks()) navigator.locks.request(LOCK + ownerId, () => released).catch(() => undefined);
}

async function livingOwners(): Promise<string[]> {
  const { held = [], pending = [] } = await navigator.locks.query();
  return [...held, ...pending].map(({ name = '' }) => name.slice(LOCK.length));
}
