import { type Card, DECK } from '../cards.js';
import { checkMoveCount, FreecellError, MAX_TEXT_LENGTH } from '../errors.js';
import type { Line, Move, Origin, Summary } from '../rules.js';
import { DIGITS, readingState, refuseOtherGames } from '../state-text.js';
import type { Dealt } from './columns.js';
import { originOf, type StockGame } from './game.js';

/*
 * A state string, version 1:   <game>-v1-<variant>-<start>[-<moves>]
 *
 *   start   a deal number, or `b` and a board: home, the waste, the stock and each column, with a `0` between them.
 *           A card is the letter at its index in DECK, and a `1` follows a column's face-down cards.
 *   moves   three base-62 digits each: from and to, by their index in the game's piles, and the count.
 */
const STATE = /^(([a-z]+)-v1-(\d)-(?:(\d{1,10})|b([A-Za-z01]{1,130})))(?:-((?:[A-Za-z\d]{3})+))?$/;
const END_OF_PILE = '0';
const END_OF_HIDDEN = '1';
const MOVE_LENGTH = 3;

const pack = (cards: readonly Card[]): string => cards.map((card) => DIGITS[DECK.indexOf(card)]).join('');
const unpack = (text: string): Card[] =>
  [...text.replace(END_OF_HIDDEN, '')].map((letter) => DECK[DIGITS.indexOf(letter)]);

function packBoard<Position extends Dealt>(game: StockGame<Position>, position: Position): string {
  const { home, waste, stock, columns, hidden } = game.toBoard(position);
  const packed = columns.map(
    (cards, at) => pack(cards.slice(0, hidden[at])) + END_OF_HIDDEN + pack(cards.slice(hidden[at])),
  );
  return [pack(home), pack(waste), pack(stock), ...packed].join(END_OF_PILE);
}

function unpackBoard<Position extends Dealt>(game: StockGame<Position>, text: string, variant: number): Position {
  const piles = text.split(END_OF_PILE);
  const [home, waste, stock, ...columns] = piles.map(unpack);
  const hidden = piles
    .slice(-columns.length)
    .map((pile) => Math.max(Math.min(pile.indexOf(END_OF_HIDDEN), pile.length - 2), 0));
  return game.fromBoard({ home, waste, stock, columns, hidden }, variant);
}

export function formatState<Position extends Dealt>(
  game: StockGame<Position>,
  { deal, start }: Origin<Position>,
  moves: readonly Move[] = [],
): string {
  const head = `${game.name}-v1-${game.variantOf(start)}-${deal ?? `b${packBoard(game, start)}`}`;
  const digitOf = (pile: string): string => DIGITS[game.piles.indexOf(pile)];
  const packed = moves.map(({ from, to, count }) => digitOf(from) + digitOf(to) + DIGITS[count]).join('');
  return packed ? `${head}-${packed}` : head;
}

export function summarise(game: Pick<StockGame, 'name'>, state: string): Summary | undefined {
  const [, start, name, variant, deal, , packed = ''] = STATE.exec(state) ?? [];
  if (name !== game.name) return undefined;
  return { deal: deal ? Number(deal) : null, variant: Number(variant), start, moveCount: packed.length / MOVE_LENGTH };
}

/** Reads a state string. Its moves are checked only when they are played. */
export function parseState<Position extends Dealt>(game: StockGame<Position>, state: string): Line<Position> {
  refuseOtherGames(game.name, state);
  return readingState(() => {
    const match = state.length <= MAX_TEXT_LENGTH && STATE.exec(state.trim());
    if (!match) throw new FreecellError('bad-state', 'It is not in a known format.');
    const [, , , variant, deal, board, packed = ''] = match;
    checkMoveCount(packed.length / MOVE_LENGTH);
    const origin = board
      ? { deal: null, start: unpackBoard(game, board, Number(variant)) }
      : originOf(game, Number(deal), Number(variant));
    const moves = (packed.match(/.../g) ?? []).map((digits) => {
      const [from, to, count] = [...digits].map((digit) => DIGITS.indexOf(digit));
      return { from: game.piles[from], to: game.piles[to], count };
    });
    return { origin, moves };
  });
}
