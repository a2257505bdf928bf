import { type Card, DECK } from '../../../core/cards.js';
import { CELLS, COLUMNS, HOME, locate, type Move, type Pile, type Position } from '../engine/position.js';
import { play } from '../engine/rules.js';

/* The layouts here mirror INPUT in assembly/freecell/position.ts and the move in assembly/freecell/play.ts. */
const FIRST_CARD = 4;
const END_OF_PILE = 0;
const CARD_BITS = 6;
const TO_CELL = 8;

const codeOf = (card: Card): number => DECK.indexOf(card) + FIRST_CARD;

export function encodePosition({ columns, cells }: Position, input: Uint8Array): void {
  const piles = [...columns, cells.filter((card) => card !== null)];
  input.set([cells.length, ...piles.flatMap((cards) => [...cards.map(codeOf), END_OF_PILE])]);
}

/** Encodes a fresh deal straight from the order of its cards. A survey would spend a third of its time on objects. */
export function encodeDeal(order: readonly number[], cells: number, input: Uint8Array): void {
  let at = 0;
  input[at++] = cells;
  for (let column = 0; column < COLUMNS.length; column++) {
    for (let turn = column; turn < order.length; turn += COLUMNS.length) input[at++] = order[turn] + FIRST_CARD;
    input[at++] = END_OF_PILE;
  }
  input[at] = END_OF_PILE;
}

/**
 * Turns the search's line into the engine's moves by playing it, so a line that breaks a rule throws. The search also
 * lists the cards that go home by themselves; the engine has sent those by the time they come up.
 */
export function decodeLine(start: Position, line: Uint16Array): { moves: Move[]; end: Position } {
  const moves: Move[] = [];
  let end = start;
  for (const code of line) {
    const grip = locate(end, DECK[(code % 2 ** CARD_BITS) - FIRST_CARD]);
    if (!grip) continue;
    const pile = code >> CARD_BITS;
    const to: Pile = pile < TO_CELL ? COLUMNS[pile] : pile === TO_CELL ? CELLS[end.cells.indexOf(null)] : HOME;
    const move = { from: grip.from, to, count: grip.count };
    end = play(end, move);
    moves.push(move);
  }
  return { moves, end };
}
