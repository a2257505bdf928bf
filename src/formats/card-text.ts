import { type Card, SUITS } from '../core/cards.js';

const SUIT_SYMBOLS = '♣♦♥♠♧♢♡♤';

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
