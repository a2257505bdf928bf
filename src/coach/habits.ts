import { buildsOn, type Card, rankOf, suitOf } from '../core/cards.js';
import type { Step } from '../core/engine.js';
import {
  cardsIn,
  cellsOf,
  columnsOf,
  hiddenCount,
  hiddenIn,
  HOME,
  isColumn,
  type Position,
  topOf,
  usesStock,
} from '../core/position.js';

/** A checked fact about a move: the key of a whole sentence, and that text's facts. */
export interface Remark {
  readonly key: string;
  readonly n?: number;
  readonly card?: Card;
}

/** Names a bad habit, if a step shows it. */
export type Habit<P extends Position = Position> = (before: P, step: Step<P>) => Remark | undefined;

/** Makes a function that finds the first of the `habits` which the player's step shows and a better step does not. */
export const blamingFor =
  <P extends Position>(habits: readonly Habit<P>[]) =>
  (before: P, step: Step<P>, better: Step<P>): Remark | undefined =>
    habits.map((habit) => (habit(before, better) ? undefined : habit(before, step))).find(Boolean);

/** A card is low if its foundation needs it after so many others at most. */
const SOON = 1;

const faceUpIn = (position: Position, pile: string): readonly Card[] =>
  cardsIn(position, pile).slice(hiddenIn(position, pile));

export const spendsColumn: Habit = (before, { move: { from, to, count }, position }) =>
  count === 1 && isColumn(to) && !topOf(before, to) && topOf(position, to) && (!isColumn(from) || topOf(position, from))
    ? { key: 'spendsColumn' }
    : undefined;

export const buriesLowCard: Habit = (before, { move: { to }, cards, position }) => {
  const wait = (card: Card): number => rankOf(card) - (position.foundations?.[suitOf(card)] ?? 0) - 1;
  const under = isColumn(to) && topOf(position, to) === cards.at(-1) ? faceUpIn(before, to) : [];
  const card = under
    .filter((each) => wait(each) <= SOON && rankOf(each) < rankOf(cards[0]))
    .sort((a, b) => wait(a) - wait(b))
    .at(0);
  return card && { key: 'buriesCard', card };
};

/** Finds a face-up card that has no base yet, and could have lain on the card that went home. */
export const sendsHomeTooSoon: Habit = (_, { move, cards: [sent], position }) => {
  const loose = [...columnsOf(position), ...cellsOf(position)].flatMap((pile) =>
    faceUpIn(position, pile).filter((card, depth, cards) => !depth || !buildsOn(card, cards[depth - 1])),
  );
  const card = move.to === HOME ? loose.find((each) => buildsOn(each, sent)) : undefined;
  return card && { key: 'homeTooSoon', card };
};

export const turnsToStock: Habit = (_, { move }) => (usesStock(move) ? { key: 'stockTooSoon' } : undefined);

export const turnsNothing: Habit = (before, { position }) =>
  hiddenCount(position) === hiddenCount(before) ? { key: 'turnsNothing' } : undefined;
