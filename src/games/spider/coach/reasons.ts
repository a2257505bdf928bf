import { emptiesWithin, type Finder, firstOf, HORIZON, turnsWithin, winsWithin } from '../../../coach/reasons.js';
import type { Reason } from '../../../coach/strategy.js';
import { cardsIn, STOCK, topOf } from '../../../core/position.js';
import { joins, type Position } from '../engine/position.js';
import type { OwnKey } from '../texts/en.js';

type Find = Finder<Position, OwnKey>;

const because = (key: OwnKey, n = 1): Reason<OwnKey> => ({ key, n });

const finishesRun: Find = (_, [{ auto }]) => (auto.length ? because('finishesRun') : undefined);

/** Looks for the first of the next moves that lays a run on the next card of its suit. */
const joinsSuit =
  (reach: number): Find =>
  (position, line) => {
    const index = line.slice(0, reach).findIndex(({ move, cards }, at) => {
      const base = topOf(line[at - 1]?.position ?? position, move.to);
      return base && joins(cards[0], base);
    });
    return index < 0 ? undefined : because(index ? 'joinsSuitLater' : 'joinsSuit', index + 1);
  };

const fillsColumn: Find = (position, line) => {
  const deal = line.findIndex(({ move }) => move.from === STOCK);
  const fills = line
    .slice(0, deal)
    .every(({ move }, at) => !cardsIn(line[at - 1]?.position ?? position, move.to).length);
  return deal > 0 && fills ? because('fillsColumn') : undefined;
};

const preparesDeal: Find = (_, line) =>
  line.slice(0, HORIZON).some(({ move }) => move.from === STOCK) ? because('preparesDeal') : undefined;

/** What lies beyond a deal is no reason for a move before it. */
const beforeDeal =
  (find: Find): Find =>
  (position, line) => {
    const deal = line.findIndex(({ move }) => move.from === STOCK);
    return find(position, deal < 0 ? line : line.slice(0, deal));
  };

const NOW = [finishesRun, fillsColumn, turnsWithin(1), emptiesWithin(1), joinsSuit(1)];
const LATER = [turnsWithin(HORIZON), emptiesWithin(HORIZON), joinsSuit(HORIZON)].map(beforeDeal);

/** A deal needs no reason. */
export const reasonOf: Find = (position, line) =>
  line[0].move.from === STOCK
    ? undefined
    : firstOf<Position, OwnKey>([winsWithin(HORIZON), ...NOW, ...LATER, preparesDeal])(position, line);
