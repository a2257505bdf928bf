import type { Owner } from '../play/owner.js';

/** One of the page's elements. Those with the same storage key are numbered, in an order that a reload repeats. */
export interface Instance {
  readonly key: string;
  readonly number: number;
}

const instances = new Map<Owner, Instance>();

/** Takes the lowest number that no other element with this storage key has. */
export function newInstance(owner: Owner, key: string): Instance {
  const used = [...instances].flatMap(([other, each]) => (other !== owner && each.key === key ? each.number : []));
  let number = 0;
  while (used.includes(number)) number++;
  return { key, number };
}

/** Notes that an element is on the page or, given no instance, that it has left. */
export function setInstance(owner: Owner, instance: Instance | undefined): void {
  if (instance) instances.set(owner, instance);
  else instances.delete(owner);
}

/** The ids of the games that the other elements have open. */
export const takenGames = (owner: Owner): string[] =>
  [...instances.keys()].filter((other) => other !== owner).map(({ game }) => game.id);

/** The way from the top page down to a frame, by its index among its siblings. Any origin may look. */
export function framePath(view: Window): string {
  if (view.parent === view) return '';
  const index = Array.from({ length: view.parent.length }, (_, at) => view.parent[at]).indexOf(view);
  return [framePath(view.parent), String(index)].filter(Boolean).join('.');
}

/* An owner holds a lock for as long as it is on a page. The browser frees the locks of a tab that it kills. */

const LOCK = 'freecell-game:';

/** Only a secure page that is not sandboxed has locks. On any other, a killed tab seems to live on. */
export const hasLocks = (): boolean => Boolean(globalThis.navigator?.locks) && origin !== 'null';

export function holdLock(ownerId: string, until: AbortSignal): void {
  const released = new Promise((resolve) => until.addEventListener('abort', resolve));
  // A browser that denies storage denies locks too, and then there is nothing to hold.
  if (hasLocks()) navigator.locks.request(LOCK + ownerId, () => released).catch(() => undefined);
}

export async function livingOwners(): Promise<string[]> {
  const { held = [], pending = [] } = await navigator.locks.query();
  return [...held, ...pending].map(({ name = '' }) => name.slice(LOCK.length));
}
