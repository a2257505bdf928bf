import { formatBoard } from './board-print.js';
import { parseBoard } from './board-text.js';
import { parseDealNumber } from './deal-number.js';
import type { GameText } from '../../../core/formats.js';
import { linesOf } from '../../../core/lines.js';
import { findLink } from '../../../core/link-text.js';
import { formatMoves, parseMoves } from './move-text.js';
import { MAX_CELLS, type Move, type Position } from './position.js';
import { replay } from './replay.js';
import { type Origin, originOf, parseState } from './state.js';

/*
 * A whole game as text: where it starts, then its moves.
 *
 *   #617 (2 cells)          or          Foundations: …
 *   82 8a 81 …                          …
 *                                       Moves (2 cells):
 *                                       82 8a 81 …
 */
const BARE_STATE = /^v\d+-[^\s_]*/;
const LONE_NUMBER = /^[#№]?[\d\s,.-]+$/;
const HEADING = /(?:(?:deal|game|гра|роздача) ?[#№]?|[#№])\s?(\d+(?:[,\s]\d{3}\b)*)\b/i;
const OPENING_MOVE = /^\s*[1-8][1-8a-dh]/i;
const MOVES_LABEL = /^\s*moves\b.*:\s*$/i;
/** As `formatGame` writes it, or as a shared message does. */
const CELL_NOTE = /(?<=\()[0-4](?= cells?\))|(?<=(?:cells|комірок): )[0-4](?=\))/;
/** Cards that cannot be mistaken for moves, as 2C and 4H can. */
const PLAIN_CARD = /(?<!\p{L})(?:(?:[TJQK]|10)[CDHS]|[2-9]S)(?!\p{L})|[♠-♧]/giu;
const CARDS_OF_A_BOARD = 3;

/** Reads a link, a state string, a deal number, a board or a solution. Moves with no start of their own are for `present`. */
export function parseGame(text: string, present: Origin): GameText<Position> {
  const lines = linesOf(text);
  const whole = lines.join('\n').trim();
  const link = findLink('freecell', whole);
  const state = link?.state ?? BARE_STATE.exec(whole)?.[0];
  if (state) {
    return { origin: parseState(state).origin, moves: replay(state).moves, played: true, score: link?.score };
  }
  const label = lines.findIndex((line) => MOVES_LABEL.test(line));
  const title = lines.findIndex((line) => line.trim());
  const heading = HEADING.exec(lines[title] ?? '');
  // A game that names its start is for four cells, unless it says otherwise.
  const cells = Number(CELL_NOTE.exec(whole)?.[0] ?? (heading || label >= 0 ? MAX_CELLS : present.start.cells.length));
  if (LONE_NUMBER.test(whole) && !/\n|(?:^| )\d\d(?: \d\d\b)+/.test(whole)) {
    return { origin: originOf(parseDealNumber(whole), cells), moves: [], played: true };
  }
  const top = lines.slice(0, label < 0 ? undefined : label).join('\n');
  const hasBoard = (top.match(PLAIN_CARD)?.length ?? 0) >= CARDS_OF_A_BOARD || /^[ \t]*(?:found\w*)?:/im.test(top);
  const named = heading ? originOf(parseDealNumber(heading[1]), cells) : present;
  const origin = hasBoard ? { deal: null, start: parseBoard(top, { cells }) } : named;
  // Lines are blanked, not dropped, so that a message names the right one.
  const first = label >= 0 ? label + 1 : hasBoard ? lines.length : 0;
  const rest = lines.map((line, index) => (index < first ? '' : line));
  if (heading) {
    // A heading goes with its line, unless moves follow it there at once.
    const after = rest[title].slice(heading.index + heading[0].length).replace(':', '');
    rest[title] = OPENING_MOVE.test(after) ? after : '';
  }
  const moves = parseMoves(origin.start, rest.join('\n'));
  return { origin, moves, played: !moves.length };
}

export function formatGame({ deal, start }: Origin, moves: readonly Move[]): string {
  const cells = start.cells.length;
  const note = cells === MAX_CELLS ? '' : ` (${cells} cell${cells === 1 ? '' : 's'})`;
  return `${deal ? `#${deal}${note}` : `${formatBoard(start)}Moves${note}:`}\n${formatMoves(start, moves)}\n`;
}
