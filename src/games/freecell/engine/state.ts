import { type Card, DECK, KING, rankOf, type Suit, suitOf } from '../../../core/cards.js';
import type { Origin as AnyOrigin, Summary } from '../../../core/rules.js';
import { DIGITS, readingState, refuseOtherGames } from '../../../core/state-text.js';
import { deal } from './deal.js';
import { checkMoveCount, FreecellError, MAX_TEXT_LENGTH } from '../../../core/errors.js';
import { checkPosition, COLUMNS, type Move, PILES, type Position, type Source } from './position.js';

/*
 * A state string, version 1:   v1-<cells>-<start>[-<moves>]
 *
 *   start   a deal number, or `b` and a board: each column's cards and a `0`, then each cell's card or a `1`.
 *           A card is the letter at its index in DECK. Cards that are left out are home.
 *   moves   two base-62 digits each, for ((count - 1) × 13 + from) × 13 + to, with piles in the order of PILES.
 */
const STATE = /^v1-([0-4])-(?:(\d{1,10})|b((?:[A-Za-z]{0,52}0){8}[A-Za-z1]{0,4}))(?:-([A-Za-z\d]+))?$/;
const END_OF_COLUMN = '0';
const EMPTY_CELL = '1';

export type Origin = AnyOrigin<Position>;

export const originOf = (number: number, cells: number): Origin => ({ deal: number, start: deal(number, { cells }) });

const letterOf = (card: Card | null): string => (card ? DIGITS[DECK.indexOf(card)] : EMPTY_CELL);

const cardFor = (letter: string): Card => DECK[DIGITS.indexOf(letter)];

const packBoard = ({ columns, cells }: Position): string =>
  columns.map((cards) => cards.map(letterOf).join('') + END_OF_COLUMN).join('') + cells.map(letterOf).join('');

function unpackBoard(text: string): Position {
  const piles = text.split(END_OF_COLUMN).map((letters) => [...letters]);
  const columns = piles.slice(0, COLUMNS.length).map((letters) => letters.map(cardFor));
  const cells = piles[COLUMNS.length].map((letter) => (letter === EMPTY_CELL ? null : cardFor(letter)));
  const foundations: Record<Suit, number> = { C: KING, D: KING, H: KING, S: KING };
  for (const card of [...columns.flat(), ...cells]) {
    if (card) foundations[suitOf(card)] = Math.min(foundations[suitOf(card)], rankOf(card) - 1);
  }
  const position = { columns, cells, foundations };
  checkPosition(position);
  return position;
}

function packMove({ from, to, count }: Move): string {
  const code = ((count - 1) * PILES.length + PILES.indexOf(from)) * PILES.length + PILES.indexOf(to);
  return DIGITS[Math.floor(code / DIGITS.length)] + DIGITS[code % DIGITS.length];
}

function unpackMove(pair: string): Move {
  const code = DIGITS.indexOf(pair[0]) * DIGITS.length + DIGITS.indexOf(pair[1]);
  const digit = (place: number): number => Math.floor(code / PILES.length ** place);
  return { from: PILES[digit(1) % PILES.length] as Source, to: PILES[code % PILES.length], count: digit(2) + 1 };
}

export function formatState({ deal: number, start }: Origin, moves: readonly Move[] = []): string {
  const head = `v1-${start.cells.length}-${number ?? `b${packBoard(start)}`}`;
  return moves.length ? `${head}-${moves.map(packMove).join('')}` : head;
}

export function summarise(state: string): Summary | undefined {
  const [, cells, number, board, packed = ''] = STATE.exec(state) ?? [];
  if (!cells) return undefined;
  const start = `v1-${cells}-${number ?? `b${board}`}`;
  return { deal: number ? Number(number) : null, variant: Number(cells), start, moveCount: packed.length / 2 };
}

/** Reads a state string. Its moves are checked only when they are played. */
export function parseState(state: string): { origin: Origin; moves: Move[] } {
  refuseOtherGames('freecell', state);
  return readingState(() => {
    const match = typeof state === 'string' && state.length <= MAX_TEXT_LENGTH && STATE.exec(state.trim());
    if (!match) throw new FreecellError('bad-state', 'It is not in a known format.');
    const [, cellCount, number, board, packed = ''] = match;
    const cells = Number(cellCount);
    checkMoveCount(packed.length / 2);
    const origin = board ? { deal: null, start: unpackBoard(board) } : originOf(Number(number), cells);
    if (packed.length % 2 || origin.start.cells.length !== cells)
      throw new FreecellError('bad-state', 'It is cut short.');
    return { origin, moves: (packed.match(/../g) ?? []).map(unpackMove) };
  });
}
