import { type Grip, STOCK } from '../core/position.js';
import { capitalise, sayCard } from '../locale/phrases.js';
import type { Wording } from '../locale/translate.js';
import type { Hand } from './hand.js';
import { facesOf, type Pile } from './piles.js';
import { type Shortcut, shortcutOf } from './shortcuts.js';
import type { Tableau } from './tableau.js';

const ARROWS = ['arrowleft', 'arrowright', 'arrowup', 'arrowdown'];

/** What was typed, in lower case. On a layout without Latin letters, a letter is known by where its key sits. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isForeignLetter = key.length === 1 && key > '~' && code.startsWith('Key');
  if (isForeignLetter) return code.slice(-1).toLowerCase();
  return key !== '?' && code.startsWith('Digit') ? code.slice(-1) : key.toLowerCase();
}

/** The nearest pile in the other row. */
const across = ({ piles }: Tableau, from: Pile): Pile =>
  piles
    .filter(({ upper }) => !upper !== !from.upper)
    .reduce((best, pile) => (Math.abs(pile.lane - from.lane) < Math.abs(best.lane - from.lane) ? pile : best));

/** The keys of the board: a cursor over its piles, and the shortcuts to them. */
export class Keyboard {
  readonly #hand: Hand;

  readonly #say: (text: Wording) => void;
  #cursor: Grip = { from: '', count: 1 };

  constructor(hand: Hand, say: (text: Wording) => void) {
    this.#hand = hand;

    this.#say = say;
  }

  /** Always on the table, though the last game may have had more piles or a longer column. */
  get cursor(): Grip {
    const { place, cards } = this.#pile();
    return { from: place, count: Math.max(1, Math.min(this.#cursor.count, facesOf(cards).length)) };
  }

  /** Back to the top card, as after a move. */
  settle(): void {
    this.#cursor = { ...this.#cursor, count: 1 };
  }

  /** True if the key was one of the board's. Enter and Space count only `onBoard`: elsewhere they press buttons. */
  handle(event: KeyboardEvent, onBoard: boolean): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const hand = this.#hand;
    const key = keyOf(event);
    const shortcut = shortcutOf(hand.tableau, key, this.cursor.from, hand.held);
    if (ARROWS.includes(key)) this.#arrow(key);
    else if (!shortcut && !(onBoard && (key === 'enter' || key === ' '))) return false;
    else if (event.repeat) return true;
    else if (shortcut) this.#obey(shortcut);
    else this.#enter();
    return true;
  }

  #pile(): Pile {
    const { piles } = this.#hand.tableau;
    return piles.find(({ place }) => place === this.#cursor.from) ?? (piles.find(({ upper }) => !upper) as Pile);
  }

  #go(from: string, count = 1): void {
    this.#cursor = { from, count };
    const { tableau } = this.#hand;
    const face = count > 1 && tableau.cardsOf(this.#cursor)[0].face;
    this.#say((t) => (face ? `${capitalise(sayCard(t, face))}.` : tableau.sayPile(t, from, 'top')));
  }

  #arrow(key: string): void {
    if (key === 'arrowleft' || key === 'arrowright') this.#sideways(key === 'arrowleft' ? -1 : 1);
    else this.#upOrDown(key === 'arrowup' ? 1 : -1);
  }

  #sideways(by: number): void {
    const pile = this.#pile();
    const row = this.#hand.tableau.piles.filter(({ upper }) => !upper === !pile.upper);
    const index = row.findIndex(({ place }) => place === pile.place);
    this.#go(row[(index + by + row.length) % row.length].place);
  }

  /** Along a column card by card, and past its end to the other row. On the held run it changes how much is held. */
  #upOrDown(by: number): void {
    const { held, tableau } = this.#hand;
    const pile = this.#pile();
    const count = this.cursor.count + by;
    const holdsHere = held?.from === pile.place;
    const reach = holdsHere ? pile.run : held ? 0 : facesOf(pile.cards).length;
    if (pile.upper || count < 1 || count > reach) this.#go(across(tableau, pile).place);
    else if (holdsHere) this.#obey({ pick: { from: pile.place, count } });
    else this.#go(pile.place, count);
  }

  #enter(): void {
    const hand = this.#hand;
    const { cursor } = this;
    if (hand.pressStock(cursor.from)) return;
    if (!hand.held) hand.take(cursor);
    else if (hand.held.from === cursor.from) hand.send(hand.held);
    else hand.place(cursor.from);
  }

  #obey({ pick, to, pressesStock }: Shortcut): void {
    const hand = this.#hand;
    // The cursor follows, so that the key for home means the card that was drawn.
    if (pressesStock && hand.tableau.position.waste) this.#cursor = { from: STOCK, count: 1 };
    if (pressesStock) hand.pressStock(STOCK);
    if (pick) {
      hand.pick(pick);
      this.#cursor = hand.held ?? { from: pick.from, count: 1 };
    }
    if (!to) return;
    if (!hand.tableau.pileAt(to).upper) this.#cursor = { from: to, count: 1 };
    hand.place(to);
  }
}
