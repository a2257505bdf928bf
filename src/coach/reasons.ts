import type { Step } from '../core/engine.js';
import { hiddenIn, isColumn, type Position, topOf } from '../core/position.js';
import type { Reason } from './strategy.js';

/** Gives a reason of one kind for the first move of a line, if it holds. */
export type Finder<P extends Position, Key extends string> = (
  position: P,
  line: readonly Step<P>[],
) => Reason<Key> | undefined;

/** How many moves ahead a player can be expected to follow a reason. */
export const HORIZON = 5;

/** The first reason that any of some finders sees. */
export const firstOf =
  <P extends Position, Key extends string>(finders: readonly Finder<P, Key>[]): Finder<P, Key> =>
  (position, line) =>
    finders.map((find) => find(position, line)).find(Boolean);

const isCleared = ({ columns, stock = [], waste = [] }: Position): boolean => ![...columns, stock, waste].flat().length;

export const winsWithin =
  (reach: number): Finder<Position, 'wins' | 'winsLater'> =>
  (_, line) => {
    const n = line.length;
    return n <= reach && isCleared(line[n - 1].position) ? { key: n > 1 ? 'winsLater' : 'wins', n } : undefined;
  };

/** Looks for the first of the next moves that does something to the column that it leaves. */
const onColumn =
  <Key extends string>(test: (before: Position, after: Position, column: string) => boolean, now: Key, later: Key) =>
  (reach: number): Finder<Position, Key> =>
  (position, line) => {
    const index = line
      .slice(0, reach)
      .findIndex(
        ({ move, position: after }, at) =>
          isColumn(move.from) && test(line[at - 1]?.position ?? position, after, move.from),
      );
    return index < 0 ? undefined : { key: index ? later : now, n: index + 1, column: line[index].move.from };
  };

export const turnsWithin = onColumn(
  (before, after, column) => hiddenIn(after, column) < hiddenIn(before, column),
  'turns',
  'turnsLater',
);

export const emptiesWithin = onColumn((_, after, column) => !topOf(after, column), 'empties', 'emptiesLater');
