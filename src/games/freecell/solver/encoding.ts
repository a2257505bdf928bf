import { type Card, DECK } from '../../../core/cards.js';
import type { History } from '../../../core/history.js';
import { CELLS, HOME, isHome } from '../../../core/position.js';
import { shuffle } from '../../../core/shuffle.js';
import type { Encoding } from '../../../solver/driver.js';
import type { Exports } from '../../../solver/search.js';
import { COLUMNS, locate, type Move, type Pile, type Position } from '../engine/position.js';
import { BINARY } from './binary.js';
import { QUICK } from './weights/quick.js';
import { SHORT } from './weights/short.js';

/* The layouts here mirror INPUT in assembly/freecell/position.ts and the move in assembly/freecell/play.ts. */

const FIRST_CARD = 4;
const END_OF_PILE = 0;
const CARD_BITS = 6;
const TO_CELL = 8;
/** The beams that look for a shorter win, in turn. Each runs only if the best win so far has at least `length` moves. */
const BEAMS = [
  { length: 0, width: 600, triesAll: false },
  { length: 40, width: 1024, triesAll: true },
  { length: 55, width: 4096, triesAll: true },
  { length: 70, width: 10_000, triesAll: true },
];
/** A weight is one character, this far above its value, which keeps the text printable. */
export const WEIGHT_ZERO = 80;

/** What assembly/freecell/index.ts exports beside the usual. */
interface OwnExports extends Exports {
  readonly WEIGHTS: { readonly value: number };
  beginShortening(width: number, moveLimit: number, triesAll: boolean): void;
}

const codeOf = (card: Card): number => DECK.indexOf(card) + FIRST_CARD;

/** A survey would spend a third of its time on making positions. */
export function encodeDeal(number: number, cells: number): number[] {
  const order = shuffle(number, DECK.length);
  const input = [cells];
  for (let column = 0; column < COLUMNS.length; column++) {
    for (let turn = column; turn < order.length; turn += COLUMNS.length) input.push(order[turn] + FIRST_CARD);
    input.push(END_OF_PILE);
  }
  input.push(END_OF_PILE);
  return input;
}

/** The search also lists the cards that go home by themselves. The engine has sent those by the time they come up. */
function decode(line: Uint16Array, history: History<Position, Move>): void {
  for (const code of line) {
    const { position } = history;
    const card = DECK[(code % 2 ** CARD_BITS) - FIRST_CARD];
    const grip = !isHome(position, card) && locate(position, card);
    if (!grip) continue;
    const pile = code >> CARD_BITS;
    const to: Pile = pile < TO_CELL ? COLUMNS[pile] : pile === TO_CELL ? CELLS[position.cells.indexOf(null)] : HOME;
    history.play({ from: grip.from, to, count: grip.count });
  }
}

export const ENCODING: Encoding<Position, Move> = {
  binary: BINARY,
  prepare({ exports, memory }) {
    const weights = Int16Array.from(QUICK + SHORT, (letter) => letter.charCodeAt(0) - WEIGHT_ZERO);
    new Int16Array(memory.buffer, (exports as OwnExports).WEIGHTS.value).set(weights);
  },
  encode({ columns, cells }) {
    const piles = [...columns, cells.filter((card) => card !== null)];
    return [cells.length, ...piles.flatMap((cards) => [...cards.map(codeOf), END_OF_PILE])];
  },
  encodeDeal,
  decode,
  longest: 100,
  shorten({ exports }, length, turn) {
    const beam = BEAMS.at(turn);
    if (!beam || length < beam.length) return false;
    (exports as OwnExports).beginShortening(beam.width, Math.max(length - 1, 0), beam.triesAll);
    return true;
  },
};
