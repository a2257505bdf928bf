import { type Card, DECK } from '../../../core/cards.js';
import { shuffle } from '../../../core/shuffle.js';
import { COLUMNS, type Position } from './position.js';

const LAST_CLASSIC_DEAL = 99_999;
const IMPOSSIBLE_DEAL = 11_982;
const WINNABLE_DEALS = LAST_CLASSIC_DEAL - 1;
/** Shares no factor with WINNABLE_DEALS, so daily deals do not repeat for 273 years. Changing it changes them all. */
const DAILY_STRIDE = 61_803;

/** All that there are in the first million. */
export const IMPOSSIBLE_DEALS = [IMPOSSIBLE_DEAL, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948];

/** The starting position of a Windows deal: its cards go left to right, and row by row. */
export function dealOf(number: number, cells: number): Position {
  const columns = COLUMNS.map((): Card[] => []);
  shuffle(number, DECK.length).forEach((card, turn) => columns[turn % COLUMNS.length].push(DECK[card]));
  return { columns, cells: Array<null>(cells).fill(null), foundations: { C: 0, D: 0, H: 0, S: 0 } };
}

const winnableDeal = (index: number): number => index + (index + 1 < IMPOSSIBLE_DEAL ? 1 : 2);

/** Deals 1 to 99,999, leaving out the impossible one. */
export const randomDeal = (fraction: number): number => winnableDeal(Math.floor(fraction * WINNABLE_DEALS));

export const dailyDeal = (day: number): number => winnableDeal(Math.abs(day * DAILY_STRIDE) % WINNABLE_DEALS);
