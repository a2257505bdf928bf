import {
  emptiesWithin,
  type Finder,
  firstOf,
  HORIZON,
  movesToGoal,
  turnsWithin,
  winsWithin,
} from '../../../coach/reasons.js';
import { KING } from '../../../core/cards.js';
import type { Step } from '../../../core/engine.js';
import { cardsIn, type Position as AnyPosition, STOCK, topOf } from '../../../core/position.js';
import { ENGINE } from '../engine/engine.js';
import { joins, type Position } from '../engine/position.js';
import type { OwnKey } from '../texts/en.js';

type Find = Finder<Position, OwnKey>;

const finishesRun: Find = (_, [{ auto }]) => (auto.length ? { key: 'finishesRun', n: 1 } : undefined);

/** How many cards lie on the next of their suit: in sight, or in a finished run. */
const joinCount = ({ columns, hidden = [], completed = [] }: AnyPosition): number =>
  columns.flatMap((cards, index) =>
    cards.filter((card, depth) => depth > hidden[index] && joins(card, cards[depth - 1])),
  ).length +
  completed.length * (KING - 1);

function laysOnSuit(before: AnyPosition, { move, cards }: Step): boolean {
  const base = topOf(before, move.to);
  return Boolean(base && joins(cards[0], base));
}

/** Looks for the first of the next moves that lays a run on the next card of its suit. */
const joinsSuit =
  (reach: number): Find =>
  (position, line) => {
    const hasJoined = (later: AnyPosition): boolean => joinCount(later) > joinCount(position);
    const n = movesToGoal(ENGINE, position, line.slice(0, reach), (before, step) =>
      laysOnSuit(before, step) ? hasJoined : undefined,
    );
    return n ? { key: n > 1 ? 'joinsSuitLater' : 'joinsSuit', n } : undefined;
  };

const fillsColumn: Find = (position, line) => {
  const deal = line.findIndex(({ move }) => move.from === STOCK);
  const fills = line
    .slice(0, deal)
    .every(({ move }, at) => !cardsIn(line[at - 1]?.position ?? position, move.to).length);
  return deal > 0 && fills ? { key: 'fillsColumn', n: 1 } : undefined;
};

/** What lies beyond a deal is no reason for a move before it. */
const beforeDeal =
  (find: Find): Find =>
  (position, line) => {
    const deal = line.findIndex(({ move }) => move.from === STOCK);
    return find(position, deal < 0 ? line : line.slice(0, deal));
  };

const within = (reach: number): Find[] => [turnsWithin(ENGINE, reach), emptiesWithin(ENGINE, reach), joinsSuit(reach)];

const find = firstOf<Position, OwnKey>([
  winsWithin(ENGINE, HORIZON),
  finishesRun,
  fillsColumn,
  ...within(1),
  ...within(HORIZON).map(beforeDeal),
]);

/** A deal needs a reason only while a move is in sight that would turn a card, empty a column or join a suit. */
const dealsFirst: Find = (position) =>
  ENGINE.legalMoves(position).some(
    (move) => move.from !== STOCK && firstOf(within(1))(position, [ENGINE.step(position, move)]),
  )
    ? { key: 'dealsFirst', n: 1 }
    : undefined;

export const reasonOf: Find = (position, line) => (line[0].move.from === STOCK ? dealsFirst : find)(position, line);
