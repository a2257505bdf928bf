import type { Card } from '../core/cards.js';
import type { Step } from '../core/engine.js';
import { type Position, STOCK } from '../core/position.js';

/** What a player can see of a position. A column may show no card, if its last one is about to turn. */
export interface Sight<P extends Position = Position> {
  /** Its face-down cards are the right ones, but sorted, so their places say nothing. */
  readonly position: P;
  /** Whether a row of unseen cards is about to be dealt. */
  readonly isDealing: boolean;
}

/** A stock that turns onto a waste can be looked through before any card is played. */
const secretStock = ({ stock = [], waste }: Position): readonly Card[] => (waste ? [] : stock);

/** The cards that a player cannot know the places of, sorted. */
export const unseenIn = (position: Position): Card[] =>
  [
    ...position.columns.flatMap((cards, index) => cards.slice(0, position.hidden?.[index] ?? 0)),
    ...secretStock(position),
  ].sort();

/** The same position with other cards in the places that cannot be seen: first the columns', then the stock's. */
export function withUnseen<P extends Position>(position: P, unseen: readonly Card[]): P {
  const rest = [...unseen];
  const columns = position.columns.map((cards, index) => {
    const hidden = position.hidden?.[index] ?? 0;
    return [...rest.splice(0, hidden), ...cards.slice(hidden)];
  });
  return { ...position, columns, ...(secretStock(position).length && { stock: rest }) };
}

export const sightOf = <P extends Position>(position: P, isDealing = false): Sight<P> => ({
  position: withUnseen(position, unseenIn(position)),
  isDealing,
});

/** What a player can see after making a move, but before any new card turns up. */
export function sightAfter<P extends Position>(before: P, { move, position }: Step<P>): Sight<P> {
  if (move.from === STOCK && secretStock(before).length) return sightOf(before, true);
  return sightOf({ ...position, hidden: before.hidden });
}
