import { withVariant } from '../core/board.js';
import { dailyDealOf, type Engine, type Line, type Origin, originOf, wins } from '../core/engine.js';
import { FreecellError } from '../core/errors.js';
import type { Move, Position } from '../core/position.js';
import type { MovesAndTime } from '../core/moves-and-time.js';
import { parseBoard } from './board-reader.js';
import { formatBoard } from './board-writer.js';
import { linesOf } from './lines.js';
import { findLink } from './link.js';
import { headingIn, MOVES_LABEL, notationOf } from './move-text.js';
import { parseDeal } from './numbers.js';
import { isOtherForm } from './other-forms.js';
import { refuseOtherGames, replayState, summarise } from './state.js';
import { variantNamedIn } from './variant-note.js';

/*
 * A whole game as text: where it starts, then its moves.
 *
 *   #617 (draw 3) (played)          or          Draw: 3
 *   s s w4 35 …                                 …
 *                                               Moves:
 *                                               s s w4 35 …
 */
export interface GameText<P extends Position = Position> extends Line<P> {
  /** True if the moves are a game to go on with, false if they are a solution to step through. */
  readonly played: boolean;
  /** The score to beat, from a link. */
  readonly challenge?: MovesAndTime;
  /** The date of a daily deal, from a link. */
  readonly daily?: string;
}

/** Marks the text of a won game, which would otherwise be read as a solution to step through. */
const PLAYED_NOTE = '(played)';
const BARE_STATE = /^(?:[a-z]+-)?v\d+-[^\s_]*/;
const LONE_NUMBER = /^[#№]?[\d\s,.-]+$/;
const TWO_DIGIT_MOVES = /\n|(?:^| )\d\d \d\d\b/;
/** The `deal` parameter of a URL, without the full stop, comma or bracket that may follow the URL in a message. */
const DEAL_IN_ADDRESS = /[?&]deal=((?:[^&#\s]{0,40}[^&#\s.,)])?)/;
/** The folder of a game on a site of ours, in an address that has a query. */
const GAME_IN_ADDRESS = /\/(freecell|klondike|spider)\/[\w./-]{0,40}\?/;
const BOARD_LINE = /^[ \t]*(?:(?:stock|talon|deck|waste|found\w*|completed) *)?:|<\w+>/im;
/** Cards that cannot be mistaken for moves, as 2C and 4H can. */
const PLAIN_CARD = /(?<!\p{L})(?:(?:[TJQK]|10)[CDHS]|[2-9]S)(?!\p{L})|[♠-♧]/giu;
const CARDS_OF_A_BOARD = 3;

const stateIn = ({ name }: Engine, text: string): string | undefined =>
  findLink(name, text)?.state ?? BARE_STATE.exec(text)?.[0];

/** The deal, if the text is only a number, or has a URL with a `deal` parameter. */
const loneDeal = (text: string): string | undefined =>
  LONE_NUMBER.test(text) && !TWO_DIGIT_MOVES.test(text) && !isOtherForm(text)
    ? text
    : DEAL_IN_ADDRESS.exec(text)?.[1].replace(/%3A/i, ':');

const hasBoard = (text: string): boolean =>
  (text.match(PLAIN_CARD)?.length ?? 0) >= CARDS_OF_A_BOARD || BOARD_LINE.test(text) || isOtherForm(text);

/** The variant that a text names or implies. Undefined if the text has a board and names no variant: the cards decide. */
function variantFor(engine: Engine, text: string, present: Origin): number | undefined {
  const named = summarise(engine, stateIn(engine, text) ?? '')?.variant ?? variantNamedIn(engine, text);
  if (named !== undefined || hasBoard(text)) return named;
  const hasDeal = !text || loneDeal(text) !== undefined || headingIn(engine, text.split('\n', 1)[0]);
  // A dialect writes a note for every variant but the default, so a deal without a note means the default.
  return hasDeal && engine.dialect ? engine.variants[0] : engine.variantOf(present.start);
}

/** The variant that `parseGame` assumes for a text when its `chosen` argument is left out. */
export function variantIn(engine: Engine, text: string, present: Origin): number {
  const variant = variantFor(engine, linesOf(text).join('\n').trim(), present);
  return engine.variants.find((each) => each === variant) ?? engine.variants[0];
}

function fromState<P extends Position>(engine: Engine<P>, state: string, variant?: number): Line<P> {
  const { origin, moves } = replayState(engine, state);
  if (variant === undefined || variant === engine.variantOf(origin.start)) return { origin, moves };
  const notation = notationOf(engine);
  const other = withVariant(engine, origin, variant);
  return { origin: other, moves: notation.parseMoves(other.start, notation.formatMoves(origin.start, moves)) };
}

/** Parses the board in a solver's output. Undefined if its format is unreadable: the moves then apply to the current game. */
function printedBoard<P extends Position>(
  engine: Engine<P>,
  lines: readonly string[],
  variant?: number,
): P | undefined {
  try {
    return parseBoard(engine, lines.join('\n'), variant);
  } catch (error) {
    if (error instanceof FreecellError && error.code !== 'too-many-cells') return undefined;
    throw error;
  }
}

/** The board that a text begins with, if any, and the index of the line where its moves begin. */
function split<P extends Position>(
  engine: Engine<P>,
  lines: readonly string[],
  variant?: number,
): { board?: P; first: number } {
  const printout = notationOf(engine).splitPrintout?.(lines);
  if (printout) return { board: printedBoard(engine, printout.board, variant), first: printout.first };
  const label = lines.findIndex((line) => MOVES_LABEL.test(line));
  const top = lines.slice(0, label < 0 ? undefined : label).join('\n');
  const board = hasBoard(top) ? parseBoard(engine, top, variant) : undefined;
  return { board, first: label >= 0 ? label + 1 : board ? lines.length : 0 };
}

/** Reads a link, a state string, a deal number, a board or moves. Moves with no deal or board start from `present`. */
export function parseGame<P extends Position>(
  engine: Engine<P>,
  text: string,
  present: Origin<P>,
  chosen?: number,
): GameText<P> {
  const lines = linesOf(text);
  const whole = lines.join('\n').trim();
  refuseOtherGames(engine, whole);
  const state = stateIn(engine, whole);
  const { challenge, daily } = findLink(engine.name, whole) ?? {};
  if (state) return { ...fromState(engine, state, chosen), played: true, challenge, daily };

  const [, addressed = engine.name] = GAME_IN_ADDRESS.exec(whole) ?? [];
  if (addressed !== engine.name)
    throw new FreecellError('bad-state', `This is from another game: ${addressed}.`, { text: addressed });

  const named = chosen ?? variantFor(engine, whole, present);
  const variant = named ?? engine.variants[0];
  const lone = loneDeal(whole);
  if (lone !== undefined) {
    const [, date] = /^daily:(.*)/i.exec(lone) ?? [];
    const deal = date ? dailyDealOf(engine, date, variant) : parseDeal(engine, lone);
    return { origin: originOf(engine, deal, variant), moves: [], played: true };
  }

  const { board, first } = split(engine, lines, named);
  const title = lines.findIndex((line) => line.trim());
  const heading = headingIn(engine, lines[title] ?? '');
  const isPresent = board && formatBoard(engine, board) === formatBoard(engine, present.start);
  const origin = board
    ? { deal: isPresent ? present.deal : null, start: board }
    : heading
      ? originOf(engine, parseDeal(engine, heading.deal), variant)
      : withVariant(engine, present, variant);
  const notation = notationOf(engine);
  // Lines are blanked, not dropped, so that error messages have the right line numbers.
  const rest = lines.map((line, index) => (index < first ? '' : line));
  if (heading && rest[title]) rest[title] = notation.movesInHeading(heading.rest);
  const moves = notation.parseMoves(origin.start, rest.join('\n'));
  return { origin, moves, played: !moves.length || whole.includes(PLAYED_NOTE) || !wins(engine, origin.start, moves) };
}

export function formatGame(engine: Engine, { deal, start }: Origin, moves: readonly Move[]): string {
  const variant = engine.variantOf(start);
  const note = engine.dialect ? engine.dialect.noteOf(variant) : deal && `(${engine.variantName} ${variant})`;
  const notes = [note, wins(engine, start, moves) && PLAYED_NOTE].filter(Boolean);
  const head = deal
    ? [`#${deal}`, ...notes].join(' ')
    : `${formatBoard(engine, start)}${['Moves', ...notes].join(' ')}:`;
  return `${head}\n${notationOf(engine).formatMoves(start, moves)}\n`;
}
