import { checkMoveCount, excerpt, FreecellError } from '../../../../core/errors.js';
import { CELLS, HOME } from '../../../../core/position.js';
import { linesOf } from '../../../../formats/lines.js';
import { COLUMNS, type Pile, type Source } from '../position.js';

/** A move as written. It has a count only if the writer gave one. */
export interface Written {
  readonly from: Source;
  readonly to: Pile;
  readonly count?: number;
  readonly text: string;
  readonly line: number;
}

export const HEX = 16;
const MOVE = /([1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?/g;
/** Comments, and what fc-solve prints around a solution. */
const REMARK = /^\s*(?:#|-=-|this game is|total number of|this scan generated)/i;
/** A line of fc-solve's output that holds one move, in words or in notation. Boards may be printed between such lines. */
export const MOVE_LINE: RegExp = /^\s*move(?:: *[1-8a-d]| +(?:a|\d+) +cards? )/i;
/** A move in fc-solve's words, which number the columns and the cells from 0. */
const WORDED = /^move (a|\d+) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)$/;

const wordsIn = (row: string): string[] => row.split(/[\s,;]+/).filter(Boolean);

const isMoves = (word: string): boolean => !word.toLowerCase().replace(MOVE, '');

function refuse(stray: string, line?: number): never {
  const text = excerpt(stray);
  throw new FreecellError('unknown-move', `"${text}" is not a move.`, { text, line });
}

/**
 * Whether a line is a heading: at least half of its words are not moves. A heading may hold a number that looks like a
 * move, as "Deal 12" does, whereas a move list with a typo is still mostly moves.
 */
function isHeading(words: readonly string[]): boolean {
  const strays = words.filter((word) => !isMoves(word));
  const isRunTogether = words.length === 1 && /^(?:[1-8a-d][1-8a-dh]){3}/i.test(words[0]);
  const isProse = strays.some((word) => word.length > 2 || !/^[1-8a-d]/i.test(word));
  return isProse && !isRunTogether && strays.length * 2 >= words.length;
}

/** The moves at the end of a heading line. One or two plain numbers there are taken as part of the heading. */
export function movesAfterHeading(row: string): string[] {
  const words = wordsIn(row);
  const tail = words.slice(words.findLastIndex((word) => !isMoves(word)) + 1);
  return tail.length > 2 || tail.some((word) => /\d/.test(word) && /\D/.test(word)) ? tail : [];
}

function inNotation(word: string, line: number): Written[] {
  if (!isMoves(word)) refuse(word.replace(new RegExp(`^(?:${MOVE.source})+(?=..)`, 'i'), ''), line);
  return [...word.toLowerCase().matchAll(MOVE)].map(([text, from, to, count]) => ({
    from: from as Source,
    to: to as Pile,
    count: count ? parseInt(count, HEX) : undefined,
    text,
    line,
  }));
}

function onMoveLine(row: string, line: number): Written[] {
  const words = wordsIn(row.toLowerCase().replace(':', ': '));
  if (words[0] === 'move:') return words.slice(1).flatMap((word) => inNotation(word, line));
  const [, count, fromKind, fromIndex, toKind, toIndex] = WORDED.exec(words.join(' ')) ?? refuse(row.trim(), line);
  const pileOf = (kind: string, index: string): Source =>
    (kind === 'stack' ? COLUMNS : CELLS).at(Number(index)) ?? refuse(row.trim(), line);
  const from = pileOf(fromKind, fromIndex);
  const to = toKind ? pileOf(toKind, toIndex) : HOME;
  return [{ from, to, count: Number(count) || 1, text: from + to, line }];
}

/** Whether the text is fc-solve's output with one move a line. Throws if it has only boards, as fc-solve prints by default. */
export function hasMoveLines(rows: readonly string[]): boolean {
  if (rows.some((row) => MOVE_LINE.test(row))) return true;
  if (!rows.some((row) => row.startsWith('-=-=')) || !rows.some((row) => row.startsWith('===='))) return false;
  throw new FreecellError('boards-only', 'This has fc-solve’s boards, but not its moves. Run it with -m.');
}

/**
 * Finds the moves in a text, without checking that they are legal. Throws if there are none, unless the text has only
 * blank lines and remarks.
 */
export function scan(text: string): Written[] {
  const rows = linesOf(text);
  const written: Written[] = [];
  const isByLines = hasMoveLines(rows);
  const movesOn = (row: string, line: number): Written[] => {
    if (isByLines) return MOVE_LINE.test(row) ? onMoveLine(row, line) : [];
    const isSkipped = REMARK.test(row) || (!written.length && isHeading(wordsIn(row)));
    const isTitle = !written.length && /^\s*#\d/.test(row);
    const words = isTitle ? movesAfterHeading(row) : isSkipped ? [] : wordsIn(row);
    return words.flatMap((word) => inNotation(word, line));
  };
  rows.forEach((row, index) => {
    for (const move of movesOn(row, index + 1)) checkMoveCount(written.push(move));
  });
  const unread = written.length
    ? -1
    : rows.findIndex((row) => row.trim() && (!REMARK.test(row) || movesAfterHeading(row).length));
  if (unread >= 0) refuse(rows[unread].trim(), unread + 1);
  return written;
}
