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
