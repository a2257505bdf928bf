import { type Suit, suitOf } from '../../core/cards.js';
import { cardsIn, hiddenIn, indexOf, STOCK } from '../../core/stock/columns.js';
import type { Params } from '../../locale/message.js';
import type { OwnSwitch } from '../../panels/settings.js';
import type { Shortcut } from '../../table/keyboard.js';
import type { Attempt, Grip, Refusal } from '../../table/tableau.js';
import { deckOf } from './engine/deal.js';
import { COLUMNS, FINISHED, type Position } from './engine/position.js';
import { liftable } from './engine/rules.js';
import { own, type OwnKey } from './texts/keys.js';

const STOCK_KEY = 'd';

export const switches: readonly OwnSwitch[] = [['showScore', (t) => own(t)('scoreSetting')]];

export const suitsOf = (suits: number): Suit[] => [...new Set(deckOf(suits).map(suitOf))];

/** The key of column 10 is 0. */
export function shortcut(_: Position, key: string, held: Grip | undefined): Shortcut | undefined {
  if (key === STOCK_KEY) return { stock: STOCK };
  const column = COLUMNS.find((each) => each.at(-1) === key);
  return column && (held ? { to: column } : { pick: { from: column, count: Infinity } });
}

const refusal = (key: OwnKey, params?: Params): Refusal => ({ text: (t) => own(t)(key, params) });

export function explain(position: Position, { grip: { from, count }, place }: Attempt): Refusal {
  if (from === STOCK) return refusal(position.stock.length ? 'empty-column' : 'stock-empty');
  if (from === FINISHED || place === FINISHED) return refusal('runs-leave');
  const cards = cardsIn(position, from);
  if (count > cards.length - hiddenIn(position, from)) return refusal(cards.length ? 'face-down' : 'empty-pile');
  if (count > liftable(position, from)) return refusal('not-a-run');
  if (place) return refusal(indexOf(place) < 0 ? 'bad-move' : 'column-order');
  return refusal('no-place', { card: cards[cards.length - count] });
}
