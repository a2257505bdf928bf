import { type Card, SUITS } from '../core/cards.js';

const SUIT_SYMBOLS = '♣♦♥♠♧♢♡♤';

/** Gives `TH` for `10h`, `T♥` or `H-10`, `AH` for `1h`, and `0H` for an empty foundation; nothing for any other word. */
export function spell(text: string): Card | undefined {
  const plain = text
    .toUpperCase()
    .replace(/[♠-♧]/, (symbol) => SUITS[SUIT_SYMBOLS.indexOf(symbol) % SUITS.length])
    .replace('10', 'T')
    .replace('1', 'A')
    .replace(/^([CDHS])[-–—]?(.)$/, '$2$1');
  return /^[A02-9TJQK][CDHS]$/.test(plain) ? (plain as Card) : undefined;
}
