import { type Card, SUITS } from '../core/cards.js';

const SUIT_SYMBOLS = '♣♦♥♠♧♢♡♤';

/** Our letter for each other way to write a rank: Ukrainian, German, Polish and French letters, and numbers. */
const OTHER_RANKS: Readonly<Record<string, string>> = {
  Т: 'A',
  К: 'K',
  Д: 'Q',
  В: 'J',
  B: 'J',
  W: 'J',
  V: 'J',
  D: 'Q',
  R: 'K',
  11: 'J',
  12: 'Q',
  13: 'K',
};
/** A letter counts only before a suit's symbol, since `D` is also a suit. */
const OTHER_RANK = /(?<![\p{L}\d])(?:[ТКДВBWVDR](?=[♠-♧])|1[1-3](?=[♠-♧]|[CDHS](?![\p{L}\d])))/giu;

/** Writes a text's ranks in our letters. Each keeps its width, since gaps may be told by alignment. */
export const inOwnRanks = (text: string): string =>
  text.replace(OTHER_RANK, (rank) => OTHER_RANKS[rank.toUpperCase()].padStart(rank.length));

/**
 * Normalises a card's spelling: `10h`, `T♥` and `H-10` become `TH`, `1h` becomes `AH`, and an empty foundation such as
 * `H-0` becomes `0H`. Undefined for any other word.
 */
export function spell(text: string): Card | undefined {
  const plain = text
    .toUpperCase()
    .replace(/[♠-♧]/, (symbol) => SUITS[SUIT_SYMBOLS.indexOf(symbol) % SUITS.length])
    .replace('10', 'T')
    .replace('1', 'A')
    .replace(/^([CDHS])[-–—]?(.)$/, '$2$1');
  return /^[A02-9TJQK][CDHS]$/.test(plain) ? (plain as Card) : undefined;
}
