import { CELLS, cellsOf, COLUMNS, HOME, isColumn, type Pile, topOf } from '../games/freecell/engine/position.js';
import { capacity, runLength } from '../games/freecell/engine/rules.js';
import { across, cardsAt, type Cursor, isFoundation, type Place, type Slot } from '../view/layout.js';
import type { Hand } from './hand.js';

const LETTERS = {
  z: 'undo',
  u: 'undo',
  y: 'redo',
  h: 'hint',
  n: 'newGame',
  w: 'canIWin',
  r: 'readPile',
  b: 'readBoard',
  f: 'find',
  '?': 'help',
} as const;

export type Command = (typeof LETTERS)[keyof typeof LETTERS];

/** What was typed. On a layout without Latin letters, a letter is known by where its key sits. */
function keyOf({ key, code }: KeyboardEvent): string {
  const isForeignLetter = key.length === 1 && key > '~' && code.startsWith('Key');
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return isForeignLetter ? code.slice(-1).toLowerCase() : key === '?' ? key : (digit ?? key.toLowerCase());
}

/** The command of a key, anywhere in the game. The browser keeps its own shortcuts, but for undo and redo. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  const key = keyOf(event);
  const command = Object.hasOwn(LETTERS, key) ? LETTERS[key as keyof typeof LETTERS] : undefined;
  if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z' && key !== 'y')) return undefined;
  return command === 'undo' && event.shiftKey ? 'redo' : command;
}

/** The keys of the board: a cursor over its piles, and the digits of the Windows game. */
export class Keyboard {
  readonly #hand: Hand;
  readonly #slots: () => readonly Slot[];
  readonly #moved: (cursor: Cursor) => void;
  #cursor: Cursor = { place: COLUMNS[0], count: 1 };

  constructor(hand: Hand, slots: () => readonly Slot[], moved: (cursor: Cursor) => void) {
    this.#hand = hand;
    this.#slots = slots;
    this.#moved = moved;
  }

  /** Always on the table, though the last game may have had more cells or a longer column. */
  get cursor(): Cursor {
    const { place } = this.#slot();
    const { length } = cardsAt(this.#hand.position, place);
    return { place, count: Math.max(1, Math.min(this.#cursor.count, length)) };
  }

  /** Back to the top card, as after a move. */
  settle(): void {
    this.#cursor = { ...this.#cursor, count: 1 };
  }

  /** True if the key was one of the board's. */
  handle(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const hand = this.#hand;
    const key = keyOf(event);
    const { place, count } = this.cursor;
    if (key === 'arrowleft' || key === 'arrowright') this.#sideways(key === 'arrowleft' ? -1 : 1);
    else if (key === 'arrowup' || key === 'arrowdown') this.#upOrDown(key === 'arrowup' ? 1 : -1);
    else if (key === 'escape' && hand.held) hand.putBack();
    else if (key !== 'enter' && key !== ' ' && !/^\d$/.test(key)) return false;
    else if (event.repeat) return true;
    else if (key === '0') this.#cellKey();
    else if (key === '9') this.#homeKey();
    else if (key.length === 1 && key !== ' ') this.#columnKey(key as Place);
    else if (hand.held?.from === place) hand.send(hand.held);
    else hand.press(place, count);
    return true;
  }

  #slot(): Slot {
    const slots = this.#slots();
    return slots.find(({ place }) => place === this.#cursor.place) ?? slots[0];
  }

  #go(place: Place, count = 1): void {
    this.#cursor = { place, count };
    this.#moved(this.#cursor);
  }

  #sideways(by: number): void {
    const slot = this.#slot();
    const row = this.#slots().filter(({ upper }) => upper === slot.upper);
    const index = row.findIndex(({ place }) => place === slot.place);
    this.#go(row[(index + by + row.length) % row.length].place);
  }

  /** Along a column card by card, and past its end to the other row. On the held run it changes how much is held. */
  #upOrDown(by: number): void {
    const hand = this.#hand;
    const slot = this.#slot();
    const { place } = slot;
    const count = this.cursor.count + by;
    const holdsHere = hand.held?.from === place && !isFoundation(place);
    const reach = holdsHere ? runLength(hand.position, place) : hand.held ? 0 : cardsAt(hand.position, place).length;
    if (slot.upper || count < 1 || count > reach) this.#go(across(this.#slots(), slot).place);
    else if (holdsHere) this.#pick(place, count);
    else this.#go(place, count);
  }

  #pick(place: Place, count: number): void {
    this.#hand.pick(place, count);
    this.#cursor = { place, count: this.#hand.held?.count ?? 1 };
  }

  /** Picks up as much of the run as an empty column would take; the same digit again puts it back. */
  #columnKey(column: Place): void {
    const hand = this.#hand;
    const empty = COLUMNS.find((pile) => !topOf(hand.position, pile));
    if (!hand.held) return this.#pick(column, empty ? capacity(hand.position, empty) : Infinity);
    this.#cursor = { place: column, count: 1 };
    hand.place(column as Pile);
  }

  /** Puts a column's card in a cell; otherwise picks up the next card that is in one. */
  #cellKey(): void {
    const hand = this.#hand;
    const { held, position } = hand;
    const cells = cellsOf(position);
    if (held && isColumn(held.from)) return hand.place(cells.find((cell) => !topOf(position, cell)) ?? CELLS[0]);
    const next = cells.find((cell) => topOf(position, cell) && (!held || cell > held.from));
    if (held && !next) hand.putBack();
    else this.#pick(next ?? CELLS[0], 1);
  }

  #homeKey(): void {
    if (!this.#hand.held) this.#hand.pick(this.cursor.place, 1);
    this.#hand.place(HOME);
  }
}
