import { type Card, KING, type Suit, upTo } from '../../../core/cards.js';
import { shuffle } from '../../../core/shuffle.js';
import { COLUMNS, type Position } from './position.js';

const BLOCKS: Readonly<Record<number, string>> = { 1: 'SSSSSSSS', 2: 'SSHHSSHH', 4: 'CSHDCSHD' };
const EVERY_COLUMN = COLUMNS.map((_, index) => index);
/** The columns that get a card in each round. Only the last round lies face up. */
const ROUNDS = [EVERY_COLUMN, EVERY_COLUMN, EVERY_COLUMN, EVERY_COLUMN, [0, 3, 6, 9], EVERY_COLUMN];

/** Random and daily deals are among these, which others have solved with four suits, all but about one. */
const LAST_CLASSIC_DEAL = 31_999;
const DOUBTFUL_DEAL = 14_934;
const DEALS_IN_USE = LAST_CLASSIC_DEAL - 1;
/** Shares no factor with DEALS_IN_USE, so daily deals do not repeat for 87 years. Changing it changes them all. */
const DAILY_STRIDE = 19_777;

export function dealOf(number: number, suits: number): Position {
  const deck = [...BLOCKS[suits]].flatMap((suit) => upTo(KING, suit as Suit));
  const stock = shuffle(number, deck.length).map((index) => deck[index]);
  const columns = COLUMNS.map((): Card[] => []);
  for (const index of ROUNDS.flat()) columns[index].push(stock.shift() as Card);
  return {
    columns,
    hidden: columns.map(({ length }) => length - 1),
    stock,
    completed: [],
    suits: suits as Position['suits'],
  };
}

const dealAt = (index: number): number => index + (index + 1 < DOUBTFUL_DEAL ? 1 : 2);

export const randomDeal = (fraction: number): number => dealAt(Math.floor(fraction * DEALS_IN_USE));

export const dailyDeal = (day: number): number => dealAt(Math.abs(day * DAILY_STRIDE) % DEALS_IN_USE);
