import { cardsIn, STOCK, topOf } from '../../core/stock/columns.js';
import type { Explanation } from '../../element/solitaire.js';
import { empties, type Finder, firstOf, HORIZON, turns, wins } from '../../element/stock/reasons.js';
import { joins, type Position } from './engine/position.js';
import { own, type OwnKey } from './texts/keys.js';

const because = (key: OwnKey, n = 1): Explanation => ({ text: (t) => own(t)(key, { n }) });

const finishesRun: Finder<Position> = (_, [{ auto }]) => (auto.length ? because('finishesRun') : undefined);

/** Looks for the first of the next moves that lays a run on the next card of its suit. */
const joinsSuit =
  (reach: number): Finder<Position> =>
  (position, line) => {
    const index = line.slice(0, reach).findIndex(({ move, cards }, at) => {
      const base = topOf(line[at - 1]?.position ?? position, move.to);
      return base && joins(cards[0], base);
    });
    return index < 0 ? undefined : because(index ? 'joinsSuitLater' : 'joinsSuit', index + 1);
  };

const fillsColumn: Finder<Position> = (position, line) => {
  const deal = line.findIndex(({ move }) => move.from === STOCK);
  const fills = line
    .slice(0, deal)
    .every(({ move }, at) => !cardsIn(line[at - 1]?.position ?? position, move.to).length);
  return deal > 0 && fills ? because('fillsColumn') : undefined;
};

const preparesDeal: Finder<Position> = (_, line) =>
  line.slice(0, HORIZON).some(({ move }) => move.from === STOCK) ? because('preparesDeal') : undefined;

/** What lies beyond a deal is no reason for a move before it. */
const beforeDeal =
  (find: Finder<Position>): Finder<Position> =>
  (position, line) => {
    const deal = line.findIndex(({ move }) => move.from === STOCK);
    return find(position, deal < 0 ? line : line.slice(0, deal));
  };

const NOW = [finishesRun, fillsColumn, turns(1), empties(1), joinsSuit(1)];
const LATER = [turns(HORIZON), empties(HORIZON), joinsSuit(HORIZON)].map(beforeDeal);

/** A deal needs no reason. */
export const reasonOf: Finder<Position> = (position, line) =>
  line[0].move.from === STOCK ? undefined : firstOf<Position>([wins, ...NOW, ...LATER, preparesDeal])(position, line);
