import { dateIn, HEADING, loneDeal, MOVES_LABEL, PLAYED_NOTE } from '../../../core/deal-text.js';
import { FreecellError } from '../../../core/errors.js';
import type { GameText } from '../../../core/formats.js';
import { linesOf } from '../../../core/lines.js';
import { findLink } from '../../../core/link-text.js';
import { refuseOtherGames } from '../../../core/state-text.js';
import { formatBoard } from './board-print.js';
import { parseBoard } from './board-text.js';
import { dailyDeal, parseDealNumber } from './deal-number.js';
import { hasMoveLines, MOVE_LINE, movesAfterHeading } from './move-scan.js';
import { formatMoves, parseMoves } from './move-text.js';
import { MAX_CELLS, type Move, type Position } from './position.js';
import { replay } from './replay.js';
import { isWon, play } from './rules.js';
import { type Origin, originOf, parseState, summarise } from './state.js';

/*
 * A whole game as text: where it starts, then its moves.
 *
 *   #617 (2 cells) (played)          or          Foundations: …
 *   82 8a 81 …                                   …
 *                                                Moves (2 cells):
 *                                                82 8a 81 …
 */
const BARE_STATE = /^v\d+-[^\s_]*/;
const OPENING_MOVE = /^\s*[1-8][1-8a-dh]/i;
/** As this file writes it, as a shared message does in any language, or as an address does. */
const CELL_NOTE = /(?<=\()[0-4](?= cells?\))|(?<=\p{L}: )[0-4](?=\))|(?<=[?&]cells=)[0-4]\b/u;
/** Cards that cannot be mistaken for moves, as 2C and 4H can. */
const PLAIN_CARD = /(?<!\p{L})(?:(?:[TJQK]|10)[CDHS]|[2-9]S)(?!\p{L})|[♠-♧]/giu;
const CARDS_OF_A_BOARD = 3;

const stateIn = (text: string): string | undefined => findLink('freecell', text)?.state ?? BARE_STATE.exec(text)?.[0];

const hasBoard = (text: string): boolean =>
  (text.match(PLAIN_CARD)?.length ?? 0) >= CARDS_OF_A_BOARD || /^[ \t]*(?:found\w*)?:/im.test(text);

/** An address may name a date's deal. */
const dealIn = (text: string): number => {
  const date = dateIn(text);
  return date ? dailyDeal(date) : parseDealNumber(text);
};

export function cellsNamedIn(text: string): number | undefined {
  const note = CELL_NOTE.exec(text);
  return note ? Number(note[0]) : undefined;
}

/** The cell count that a text is for. One that names only its start is for four, and bare moves are for the game in hand. */
export function variantIn(text: string, present: Origin): number {
  const whole = linesOf(text).join('\n').trim();
  const named = summarise(stateIn(whole) ?? '')?.variant ?? cellsNamedIn(whole);
  const hasStart = !whole || loneDeal(whole) !== undefined || hasBoard(whole) || HEADING.test(whole.split('\n', 1)[0]);
  return named ?? (hasStart ? MAX_CELLS : present.start.cells.length);
}

const withCells = ({ deal, start }: Origin, cells: number): Origin =>
  cells === start.cells.length ? { deal, start } : { deal, start: parseBoard(formatBoard(start), { cells }) };

function fromState(state: string, cells: number): Pick<GameText<Position>, 'origin' | 'moves'> {
  const { origin } = parseState(state);
  const { moves } = replay(state);
  const chosen = withCells(origin, cells);
  const isSame = cells === origin.start.cells.length;
  return { origin: chosen, moves: isSame ? moves : parseMoves(chosen.start, formatMoves(origin.start, moves)) };
}

/** fc-solve draws the boards between its moves in a way of its own, unless it is told otherwise. */
function boardAbove(lines: readonly string[], cells: number): Position | undefined {
  try {
    return parseBoard(lines.map((line) => (/^\s*[-=]{4}/.test(line) ? '#' : line)).join('\n'), { cells });
  } catch (error) {
    if (error instanceof FreecellError && error.code !== 'too-many-cells') return undefined;
    throw error;
  }
}

/** The board that a text begins with, if any, and the index of the line where its moves begin. */
function split(lines: readonly string[], cells: number): { board?: Position; first: number } {
  const worded = lines.findIndex((line) => MOVE_LINE.test(line));
  if (hasMoveLines(lines)) return { board: boardAbove(lines.slice(0, worded), cells), first: worded };
  const label = lines.findIndex((line) => MOVES_LABEL.test(line));
  const top = lines.slice(0, label < 0 ? undefined : label).join('\n');
  const board = hasBoard(top) ? parseBoard(top, { cells }) : undefined;
  return { board, first: label >= 0 ? label + 1 : board ? lines.length : 0 };
}

/** Reads a link, a state string, a deal number, a board or moves. Moves with no start of their own are for `present`. */
export function parseGame(text: string, present: Origin, cells: number = variantIn(text, present)): GameText<Position> {
  const lines = linesOf(text);
  const whole = lines.join('\n').trim();
  refuseOtherGames('freecell', whole);
  const state = stateIn(whole);
  if (state) return { ...fromState(state, cells), played: true, score: findLink('freecell', whole)?.score };
  const number = loneDeal(whole);
  if (number !== undefined) return { origin: originOf(dealIn(number), cells), moves: [], played: true };

  const { board, first } = split(lines, cells);
  const title = lines.findIndex((line) => line.trim());
  const heading = HEADING.exec(lines[title] ?? '');
  const origin = board
    ? { deal: formatBoard(board) === formatBoard(present.start) ? present.deal : null, start: board }
    : heading
      ? originOf(parseDealNumber(heading[1]), cells)
      : withCells(present, cells);
  // Lines are blanked, not dropped, so that a message names the right one.
  const rest = lines.map((line, index) => (index < first ? '' : line));
  if (heading) {
    const after = rest[title].slice(heading.index + heading[0].length).replace(':', ' ');
    rest[title] = OPENING_MOVE.test(after) ? after : movesAfterHeading(after).join(' ');
  }
  const moves = parseMoves(origin.start, rest.join('\n'));
  const isSolution = isWon(moves.reduce(play, origin.start)) && !whole.includes(PLAYED_NOTE);
  return { origin, moves, played: !isSolution || !moves.length };
}

const cellNote = ({ cells: { length } }: Position): string[] =>
  length === MAX_CELLS ? [] : [`(${length} cell${length === 1 ? '' : 's'})`];

/** A board, and after it a comment with its cell count unless that is four. There fc-solve passes it over. */
export const formatPosition = (position: Position): string =>
  [formatBoard(position), ...cellNote(position).map((note) => `# ${note}\n`)].join('');

export function formatGame({ deal, start }: Origin, moves: readonly Move[]): string {
  const notes = [...cellNote(start), ...(isWon(moves.reduce(play, start)) ? [PLAYED_NOTE] : [])];
  const head = deal ? [`#${deal}`, ...notes].join(' ') : `${formatBoard(start)}${['Moves', ...notes].join(' ')}:`;
  return `${head}\n${formatMoves(start, moves)}\n`;
}
