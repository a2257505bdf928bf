import { buildsOn, type Card, DECK, isRed, rankOf, suitOf } from '../../../core/cards.js';
import type { History } from '../../../core/history.js';
import { cardsIn, foundationOf, HOME, topOf, WASTE } from '../../../core/position.js';
import type { Encoding } from '../../../solver/driver.js';
import { type Column, COLUMNS, type Move, type Position, type Source } from '../engine/position.js';
import { refusalOf, stockMove } from '../engine/rules.js';
import { BINARY } from './binary.js';
import { WEIGHTS } from './weights.js';

/* The layouts here mirror cards.ts, INPUT in position.ts and LINE in line.ts, all in assembly/klondike. */
const END = 0xfe;
const STARTS_RUN = 0x40;
const FACE_DOWN = 0x80;
const GOES_HOME = 0x40;

function codeOf(card: Card): number {
  const row = rankOf(card) - 1;
  return 4 * row + 2 * ((Number(isRed(card)) + row) % 2) + Number('SH'.includes(suitOf(card)));
}

const BY_CODE = [...DECK].sort((a, b) => codeOf(a) - codeOf(b));

/** Unless it `peeks`, it marks the face-down cards as such. */
export function encodePosition({ draw, waste, stock, columns, hidden }: Position, peeks: boolean): number[] {
  const markOf = (cards: readonly Card[], depth: number, faceDown: number): number => {
    if (depth < faceDown && !peeks) return FACE_DOWN;
    return depth > faceDown && buildsOn(cards[depth], cards[depth - 1]) ? 0 : STARTS_RUN;
  };
  const coded = columns.flatMap((cards, index) => [
    ...cards.map((card, depth) => codeOf(card) + markOf(cards, depth, hidden[index])),
    END,
  ]);
  return [draw, waste.length, ...[...waste, ...stock].map(codeOf), END, ...coded];
}

/** The move of some cards to the first column that takes them. */
function toColumn(position: Position, from: Source, count: number): Move {
  const to = COLUMNS.find((each) => !refusalOf(position, { from, to: each, count }));
  return { from, to: to as Column, count };
}

/**
 * The search says only which card goes home or to a column. Here the stock is turned to it, or what lies on it moves
 * to its twin.
 */
export function decode(line: Uint16Array, history: History<Position, Move>): void {
  const turnTo = (card: Card): Source => {
    for (let left = 2 * DECK.length; left && topOf(history.position, WASTE) !== card; left--)
      history.play(stockMove(history.position) as Move);
    return WASTE;
  };
  for (const code of line) {
    const { position } = history;
    const card = BY_CODE[code % GOES_HOME];
    const column = COLUMNS.find((pile) => cardsIn(position, pile).includes(card));
    const from = column ?? (rankOf(card) > position.foundations[suitOf(card)] ? turnTo(card) : foundationOf(card));
    const count = column ? cardsIn(position, column).length - cardsIn(position, column).indexOf(card) : 1;
    if (code < GOES_HOME || count > 1)
      history.play(toColumn(history.position, from, code < GOES_HOME ? count : count - 1));
    if (code >= GOES_HOME) history.play({ from, to: HOME, count: 1 });
  }
}

export const ENCODING: Encoding<Position, Move> = {
  binary: BINARY,
  encode: (position, weights = WEIGHTS[position.draw]) => [...encodePosition(position, true), ...weights],
  decode,
};
