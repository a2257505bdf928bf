import { boardOf, EMPTY_BOARD, positionOf } from '../core/board.js';
import { type Card, DECK } from '../core/cards.js';
import type { Packing } from '../core/dialect.js';
import { type Engine, type Line, type Origin, originOf, type Step } from '../core/engine.js';
import { checkLength, checkMoveCount, FreecellError } from '../core/errors.js';
import { History } from '../core/history.js';
import type { Board, Move, Position } from '../core/position.js';

/*
 * A state string, version 1:   <game>-v1-<variant>-<start>[-<moves>]
 *
 *   start   a deal number, or `b` and a board: home, the waste, the stock and each column, with a `0` between them.
 *           A card is the letter at its index in DECK, and a `1` follows a column's face-down cards.
 *   moves   three base-62 digits each: from and to, by their index in the game's piles, and the count.
 *
 * A game's dialect may pack its board and its moves in another way.
 */
const STATE = /^(([a-z]+-)?v1-(\d)-(?:(\d{1,10})|b([A-Za-z01]{1,130})))(?:-([A-Za-z\d]+))?$/;
/** FreeCell's states leave out its name. */
const ANY_STATE = /(?:^|#[a-z]{1,20}=)(?:([a-z]{1,20})-)?v\d+-\d-/;
const END_OF_PILE = '0';
const END_OF_HIDDEN = '1';

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

export const packCards = (cards: readonly Card[]): string => cards.map((card) => DIGITS[DECK.indexOf(card)]).join('');
export const unpackCards = (text: string): Card[] => [...text].map((letter) => DECK[DIGITS.indexOf(letter)]);

function packBoard({ home, waste, stock, columns, hidden }: Board): string {
  const packed = columns.map(
    (cards, at) => packCards(cards.slice(0, hidden[at])) + END_OF_HIDDEN + packCards(cards.slice(hidden[at])),
  );
  return [...[home, waste, stock].map(packCards), ...packed].join(END_OF_PILE);
}

function unpackBoard(text: string): Board {
  const piles = text.split(END_OF_PILE);
  const [home, waste, stock, ...columns] = piles.map((pile) => unpackCards(pile.replace(END_OF_HIDDEN, '')));
  const hidden = piles
    .slice(-columns.length)
    .map((pile) => Math.max(Math.min(pile.indexOf(END_OF_HIDDEN), pile.length - 2), 0));
  return { ...EMPTY_BOARD, home, waste, stock, columns, hidden };
}

const packingOf = ({ name, piles, dialect }: Engine): Packing =>
  dialect?.packing ?? {
    prefix: `${name}-`,
    moveLength: 3,
    packMove: ({ from, to, count }) => DIGITS[piles.indexOf(from)] + DIGITS[piles.indexOf(to)] + DIGITS[count],
    unpackMove(text) {
      const [from, to, count] = [...text].map((digit) => DIGITS.indexOf(digit));
      return { from: piles[from], to: piles[to], count };
    },
    packBoard,
    unpackBoard,
  };

/** A longer line's string starts with that of any line which it continues. */
export function formatState(engine: Engine, { deal, start }: Origin, moves: readonly Move[] = []): string {
  const { prefix, packBoard, packMove } = packingOf(engine);
  const head = `${prefix}v1-${engine.variantOf(start)}-${deal ?? `b${packBoard(boardOf(start))}`}`;
  return moves.length ? `${head}-${moves.map(packMove).join('')}` : head;
}

/** What a state string tells without being replayed. */
export interface Summary {
  readonly deal: number | null;
  readonly variant: number;
  /** The state string of the same game before its first move. */
  readonly start: string;
  readonly moveCount: number;
}

/** Nothing if the text has not the shape of this game's states. */
export function summarise(engine: Engine, state: string): Summary | undefined {
  const { prefix, moveLength } = packingOf(engine);
  const [, start, named = '', variant, deal, , packed = ''] = STATE.exec(state) ?? [];
  if (!start || named !== prefix || packed.length % moveLength) return undefined;
  return { deal: deal ? Number(deal) : null, variant: Number(variant), start, moveCount: packed.length / moveLength };
}

/** What any game's state string tells of its start. Nothing if the text has not the shape of one. */
export function startOf(state: string): Omit<Summary, 'moveCount'> | undefined {
  const [, start, , variant, deal] = STATE.exec(state) ?? [];
  return start ? { deal: deal ? Number(deal) : null, variant: Number(variant), start } : undefined;
}

/** Whether the line of a state string starts with that of an `earlier` one. */
export const continues = (state: string, earlier: string): boolean =>
  state.startsWith(earlier) && startOf(state)?.start === startOf(earlier)?.start;

/** Throws `bad-state`, with the game's name as its `text`, for a state string or a link of any game but this one. */
export function refuseOtherGames({ name }: Engine, text: string): void {
  const match = ANY_STATE.exec(String(text).trim());
  const owner = match ? (match[1] ?? 'freecell') : name;
  if (owner !== name)
    throw new FreecellError('bad-state', `The state is from another game: ${owner}.`, { text: owner });
}

/** Turns any fault into `bad-state`. */
function readingState<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    const { code, message } = cause as FreecellError;
    throw new FreecellError('bad-state', `The state cannot be read. ${message}`, { isTooLong: code === 'too-large' });
  }
}

/** Reads a state string. Its moves are checked only when they are played. */
export function parseState<P extends Position, M extends Move>(engine: Engine<P, M>, state: string): Line<P, M> {
  refuseOtherGames(engine, state);
  return readingState(() => {
    const text = state.trim();
    checkLength(text);
    const summary = summarise(engine, text);
    if (!summary) throw new Error('It is not in a known format.');
    const { deal, variant, start, moveCount } = summary;
    const { moveLength, unpackBoard, unpackMove } = packingOf(engine);
    checkMoveCount(moveCount);
    const board = STATE.exec(start)?.[5];
    const origin = board
      ? { deal: null, start: positionOf(engine, unpackBoard(board), variant) }
      : originOf(engine, deal ?? 0, variant);
    if (board && formatState(engine, origin) !== start) throw new Error('It is cut short.');
    const packed = text.slice(start.length + 1);
    const moveAt = (index: number): M => unpackMove(packed.slice(index * moveLength, (index + 1) * moveLength)) as M;
    return { origin, moves: Array.from({ length: moveCount }, (_, index) => moveAt(index)) };
  });
}

/** Plays a state string from its start. Throws unless every move is legal. */
export function replayState<P extends Position, M extends Move>(
  engine: Engine<P, M>,
  state: string,
): Line<P, M> & { readonly steps: readonly Step<P, M>[] } {
  const { origin, moves } = parseState(engine, state);
  return { origin, moves, steps: readingState(() => new History(engine, origin.start, moves).steps) };
}
