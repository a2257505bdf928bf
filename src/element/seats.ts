import type { Owner } from '../play/owner.js';

/* The elements that are on this page. Each has a seat: a number that is the same after a reload. */

interface Seat {
  readonly key: string;
  readonly number: number;
}

const seats = new Map<Owner, Seat>();

/** The lowest seat that no other element with this storage key has. */
export function freeSeat(owner: Owner, key: string): Seat {
  const used = [...seats].flatMap(([other, seat]) => (other !== owner && seat.key === key ? seat.number : []));
  let number = 0;
  while (used.includes(number)) number++;
  return { key, number };
}

export function sit(owner: Owner, seat: Seat | undefined): void {
  if (seat) seats.set(owner, seat);
  else seats.delete(owner);
}

/** The ids of the games that the other elements have open. */
export const takenGames = (owner: Owner): string[] =>
  [...seats.keys()].filter((other) => other !== owner).map(({ game }) => game.id);
