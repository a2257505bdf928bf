import { checkMoveCount, excerpt, FreecellError, type Refusal } from '../../../core/errors.js';
import { linesOf } from '../../../core/lines.js';
import {
  cardsOf,
  HOME,
  isColumn,
  isHome,
  type Move,
  type Pile,
  type Position,
  type Source,
  topOf,
} from './position.js';
import { capacity, fittingCount, freeCells, isWon, play, refusalOf, runLength, shift } from './rules.js';

/** A move as written: the count is there only after a `v`. */
interface Written {
  readonly from: Source;
  readonly to: Pile;
  readonly count?: number;
  readonly text: string;
  readonly line: number;
}

interface Dialect {
  /** How many cards at most a move without a count takes to an empty column. */
  readonly bareCount: (position: Position, to: Pile) => number;
  /** Whether the writer's program sent cards home by itself. */
  readonly automatic: boolean;
}

/** Classic Windows, later Windows and fc-solve, in the order of preference. */
const DIALECTS: readonly Dialect[] = [
  { bareCount: (position) => freeCells(position) + 1, automatic: true },
  { bareCount: capacity, automatic: true },
  { bareCount: () => 1, automatic: false },
];

const MOVE = /([1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?/g;
const HEX = 16;
const MOVES_PER_LINE = 10;
/** Comments, and what fc-solve prints around a solution. */
const REMARK = /^\s*(?:#|-=-|this game is|total number of|this scan generated)/i;

const isMoves = (word: string): boolean => !word.toLowerCase().replace(MOVE, '');

/** A heading may hold a number that reads as moves, as "Deal 12" does; a mistyped list is still mostly moves. */
function isHeading(words: readonly string[]): boolean {
  const strays = words.filter((word) => !isMoves(word));
  const isRunTogether = words.length === 1 && /^(?:[1-8a-d][1-8a-dh]){3}/i.test(words[0]);
  const isProse = strays.some((word) => word.length > 2 || !/^[1-8a-d]/i.test(word));
  return isProse && !isRunTogether && strays.length * 2 >= words.length;
}

function scan(text: string): Written[] {
  const written: Written[] = [];
  linesOf(text).forEach((row, index) => {
    const line = index + 1;
    const words = row.split(/[\s,;]+/).filter(Boolean);
    if (REMARK.test(row) || (!written.length && isHeading(words))) return;
    for (const word of words) {
      if (!isMoves(word)) {
        const stray = excerpt(word.replace(new RegExp(`^(?:${MOVE.source})+(?=..)`, 'i'), ''));
        throw new FreecellError('unknown-move', `"${stray}" is not a move.`, { text: stray, line });
      }
      for (const [move, from, to, count] of word.toLowerCase().matchAll(MOVE)) {
        const amount = count ? parseInt(count, HEX) : undefined;
        checkMoveCount(written.push({ from: from as Source, to: to as Pile, count: amount, text: move, line }));
      }
    }
  });
  if (!written.length && text.trim() && !REMARK.test(text)) {
    const stray = excerpt(text.trim());
    throw new FreecellError('unknown-move', `"${stray}" is not a move.`, { text: stray });
  }
  return written;
}

const entersEmptyColumn = (position: Position, { from, to }: Pick<Move, 'from' | 'to'>): boolean =>
  isColumn(from) && to !== HOME && isColumn(to) && !topOf(position, to);

function countOf(position: Position, written: Written, dialect: Dialect): number {
  const { from, to } = written;
  if (!entersEmptyColumn(position, written)) return fittingCount(position, from, to) ?? 1;
  return Math.min(runLength(position, from), dialect.bareCount(position, to)) || 1;
}

interface Reading {
  readonly moves: Move[];
  readonly won: boolean;
  /** The index of the first illegal move, and why it is. */
  readonly fault?: { readonly index: number; readonly reason: Refusal };
}

/**
 * Follows the list on two tables: the writer's, and ours. Ours holds the same cards less those that went home early,
 * so a move keeps its piles and loses just those cards.
 */
function read(start: Position, list: readonly Written[], dialect: Dialect): Reading {
  const moves: Move[] = [];
  let theirs = start;
  let ours = start;
  for (const [index, written] of list.entries()) {
    const { from, to } = written;
    const move = { from, to, count: written.count ?? countOf(theirs, written, dialect) };
    const reason = refusalOf(theirs, move);
    if (reason) return { moves, won: false, fault: { index, reason } };
    const count = cardsOf(theirs, move).filter((card) => !isHome(ours, card)).length;
    if (count) {
      moves.push({ from, to, count });
      ours = play(ours, { from, to, count });
    }
    theirs = dialect.automatic ? ours : shift(theirs, move);
  }
  return { moves, won: isWon(ours) };
}

/**
 * Reads moves in standard notation, in the dialect under which they win, else the first under which they are legal.
 * Failing that, it throws a `FreecellError` for the dialect that got furthest.
 */
export function parseMoves(position: Position, text: string): Move[] {
  const list = scan(String(text));
  const readings = DIALECTS.map((dialect) => read(position, list, dialect));
  const chosen = readings.find(({ won }) => won) ?? readings.find(({ fault }) => !fault);
  if (chosen) return chosen.moves;
  const [{ index, reason }] = readings.flatMap(({ fault }) => fault ?? []).sort((a, b) => b.index - a.index);
  const detail = { move: index + 1, text: list[index].text, line: list[index].line, reason };
  throw new FreecellError('illegal-move', `Move ${detail.move} (${detail.text}) is illegal: ${reason}.`, detail);
}

/** Writes moves in standard notation. A move between columns into an empty one always carries its count. */
export function formatMoves(start: Position, moves: readonly Move[]): string {
  checkMoveCount(moves.length);
  let position = start;
  const words = moves.map((move, index) => {
    const before = position;
    position = play(before, move);
    const count = entersEmptyColumn(before, move) ? `v${move.count.toString(HEX)}` : '';
    return `${index % MOVES_PER_LINE ? ' ' : '\n'}${move.from}${move.to}${count}`;
  });
  return words.join('').trimStart();
}
