import type { Card } from '../core/cards.js';
import type { Engine, Step } from '../core/engine.js';
import { cardsOf, hiddenIn, isColumn, isSameMove, type Move, type Position, topOf } from '../core/position.js';
import type { Reason } from './strategy.js';

/** Gives a reason of one kind for the first move of a line, if it holds. */
export type Finder<P extends Position, Key extends string> = (
  position: P,
  line: readonly Step<P>[],
) => Reason<Key> | undefined;

/** Whether what a reason promises has come true. */
export type Goal = (position: Position) => boolean;

/** How many moves ahead a player can be expected to follow a reason. */
export const HORIZON = 5;

/** The first reason that any of some finders sees. */
export const firstOf =
  <P extends Position, Key extends string>(finders: readonly Finder<P, Key>[]): Finder<P, Key> =>
  (position, line) => {
    for (const find of finders) {
      const reason = find(position, line);
      if (reason) return reason;
    }
    return undefined;
  };

/**
 * Whether a line needs its first move to reach a goal. It does not if one other move reaches the goal, or if the line's
 * later moves do by themselves, in any order and to any places.
 */
export function needsFirst(engine: Engine, start: Position, line: readonly Step[], goal: Goal): boolean {
  const [first, ...later] = line;
  const othersIn = (position: Position): Move[] =>
    engine.legalMoves(position).filter((move) => !isSameMove(move, first.move));
  const isLike = (position: Position, move: Move, { move: { from, count }, cards }: Step): boolean =>
    move.from === from && (move.count === count || cardsOf(position, move)[0] === cards[0]);
  const reaches = (position: Position, left: readonly Step[]): boolean =>
    othersIn(position).some((move) => {
      const like = left.find((step) => isLike(position, move, step));
      if (!like && position !== start) return false;
      const after = engine.step(position, move).position;
      const rest = like ? left.filter((step) => step !== like) : [];
      return goal(after) || (rest.length > 0 && reaches(after, rest));
    });
  return !later.length || !reaches(start, later);
}

/** How many moves of a line it takes to reach the first goal that is owed to its first move; 0 if there is none. */
export const movesToGoal = (
  engine: Engine,
  start: Position,
  line: readonly Step[],
  goalOf: (before: Position, step: Step) => Goal | undefined,
): number =>
  1 +
  line.findIndex((step, at) => {
    const goal = goalOf(line[at - 1]?.position ?? start, step);
    return goal?.(step.position) && needsFirst(engine, start, line.slice(0, at + 1), goal);
  });

/** The goal that a card lies on another card than it does at the start. */
export function restsAnew(start: Position, card: Card): Goal {
  const baseIn = ({ columns }: Position): Card | undefined =>
    columns.flatMap((cards) => cards[cards.indexOf(card) - 1] ?? []).at(0);
  return (position) => ![undefined, baseIn(start)].includes(baseIn(position));
}

export const winsWithin =
  (engine: Engine, reach: number): Finder<Position, 'wins' | 'winsLater'> =>
  (position, line) => {
    const n = movesToGoal(engine, position, line.slice(0, reach), () => engine.isWon);
    return n ? { key: n > 1 ? 'winsLater' : 'wins', n } : undefined;
  };

/** Looks for the first of the next moves that does something to the column that it leaves. */
const onColumn =
  <Key extends string>(goalOf: (start: Position, column: string) => Goal, now: Key, later: Key) =>
  (engine: Engine, reach: number): Finder<Position, Key> =>
  (position, line) => {
    const n = movesToGoal(engine, position, line.slice(0, reach), (_, { move: { from } }) =>
      isColumn(from) ? goalOf(position, from) : undefined,
    );
    return n ? { key: n > 1 ? later : now, n, column: line[n - 1].move.from } : undefined;
  };

export const turnsWithin = onColumn(
  (start, column) => (position) => hiddenIn(position, column) < hiddenIn(start, column),
  'turns',
  'turnsLater',
);

export const emptiesWithin = onColumn((_, column) => (position) => !topOf(position, column), 'empties', 'emptiesLater');
