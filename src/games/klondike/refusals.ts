import { cardOf, type Suit, suitOf } from '../../core/cards.js';
import { cardsIn, hiddenIn, STOCK } from '../../core/stock/columns.js';
import type { Params } from '../../locale/message.js';
import type { Attempt, Refusal } from '../../table/tableau.js';
import { cardsOf, HOME, isFoundation, type Move, type Position, WASTE } from './engine/position.js';
import { liftable, refusalOf } from './engine/rules.js';
import { own, type OwnKey } from './texts/keys.js';

const refusal = (key: OwnKey, params?: Params): Refusal => ({ text: (t) => own(t)(key, params) });

/** The reasons that need no facts. They are also the keys of their texts. */
const PLAIN = ['one-card-only', 'column-order', 'kings-only'] as const;

export function explain(position: Position, { grip, place, exact }: Attempt): Refusal {
  const { from, count } = grip;
  const run = liftable(position, from);
  if (from === STOCK || !run) return refusal(from === STOCK ? 'stock-empty' : 'empty-pile');
  if (count > run) {
    if (from === WASTE) return refusal('waste-top');
    return refusal(count > cardsIn(position, from).length - hiddenIn(position, from) ? 'face-down' : 'not-a-run');
  }
  if (!place) return refusal('no-place', { card: cardsOf(position, grip)[0] });
  const move = (isFoundation(place) ? { from, to: HOME, count: exact ? count : 1 } : { ...grip, to: place }) as Move;
  const reason = refusalOf(position, move);
  if (reason !== 'foundation-order') return refusal(PLAIN.find((key) => key === reason) ?? 'bad-move');
  const suit = suitOf(cardsOf(position, move)[0]);
  if (place[1] !== suit) return refusal('foundation-suit', { suit: place[1] as Suit });
  return refusal('foundation-order', { card: cardOf(position.foundations[suit] + 1, suit) });
}
