export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;
export const KING = 13;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** AC AD AH AS 2C … KS: the order that deal numbers and `state` strings rely on. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const RANK_LETTERS = RANKS.join('');

/** 1 for an ace, 13 for a king. */
export const rankOf = (card: Card): number => RANK_LETTERS.indexOf(card[0]) + 1;

export const suitOf = (card: Card): Suit => card[1] as Suit;

export const cardOf = (rank: number, suit: Suit): Card => `${RANKS[rank - 1]}${suit}`;

export const isRed = (card: Card): boolean => card[1] === 'D' || card[1] === 'H';

const WHOLE_SUITS = Object.fromEntries(SUITS.map((suit) => [suit, DECK.filter((card) => suitOf(card) === suit)]));

/** A suit's cards from its ace up to a rank. */
export const upTo = (rank: number, suit: Suit): Card[] => WHOLE_SUITS[suit].slice(0, rank);

/** Whether `card` is one rank lower than `base`, and of the other colour. */
export const buildsOn = (card: Card, base: Card): boolean =>
  isRed(card) !== isRed(base) && rankOf(card) + 1 === rankOf(base);
