import type { Step } from '../../core/rules.js';
import { cardsIn, type Dealt, hiddenIn, indexOf } from '../../core/stock/columns.js';
import type { Key } from '../../locale/translate.js';
import type { Explanation } from '../solitaire.js';

/* Reasons that any game with face-down cards can give for the first move of a winning line. None names a card. */

export type Finder<Position = Dealt> = (position: Position, line: readonly Step<Position>[]) => Explanation | undefined;

/** How many moves ahead a player can be expected to follow a reason. */
export const HORIZON = 5;

const because = (key: Key, n = 1, column = 0): Explanation => ({
  text: (t) => t(key, { n, column }),
});

type Test = (before: Dealt, after: Dealt, pile: string) => boolean;

/** Looks for the first of the next moves that does something to the column that it leaves. */
const finder =
  (test: Test, [now, later]: readonly Key[], reach: number): Finder =>
  (position, line) => {
    const index = line
      .slice(0, reach)
      .findIndex(
        ({ move, position: after }, at) =>
          indexOf(move.from) >= 0 && test(line[at - 1]?.position ?? position, after, move.from),
      );
    return index < 0 ? undefined : because(index ? later : now, index + 1, Number(line[index].move.from));
  };

const hasTurned: Test = (before, after, pile) => hiddenIn(after, pile) < hiddenIn(before, pile);
const hasEmptied: Test = (_, after, pile) => !cardsIn(after, pile).length;

export const turns = (reach: number): Finder => finder(hasTurned, ['turns', 'turnsLater'], reach);
export const empties = (reach: number): Finder => finder(hasEmptied, ['empties', 'emptiesLater'], reach);

export const wins: Finder = (_, { length }) =>
  length > HORIZON ? undefined : because(length > 1 ? 'winsLater' : 'wins', length);

/** The first reason that any of some finders sees. */
export const firstOf =
  <Position>(finders: readonly Finder<Position>[]): Finder<Position> =>
  (position, line) =>
    finders.map((find) => find(position, line)).find(Boolean);
