import { checkMoveCount, FreecellError, type Refusal, REFUSALS } from '../../../../core/errors.js';
import { cardsOf, HOME, isColumn, isHome, shift, topOf } from '../../../../core/position.js';
import type { Move, Pile, Position } from '../position.js';
import { capacity, fittingCount, freeCells, isWon, liftable, play, refusalOf } from '../rules.js';
import { HEX, scan, type Written } from './move-scan.js';

interface Reading {
  /** How many cards at most a move without a count takes to an empty column. */
  readonly bareCount: (position: Position, to: Pile) => number;
  /** Whether the program that the moves were written for sends cards home automatically. */
  readonly automatic: boolean;
}

/** How classic Windows, later Windows and fc-solve each interpret a move list, in order of preference. */
const READINGS: readonly Reading[] = [
  { bareCount: (position) => freeCells(position) + 1, automatic: true },
  { bareCount: capacity, automatic: true },
  { bareCount: () => 1, automatic: false },
];

const MOVES_PER_LINE = 10;
/** How many moves `findCounts` may try. That many take well under a second. */
const MOST_TRIES = 100_000;

const entersEmptyColumn = (position: Position, { from, to }: Pick<Move, 'from' | 'to'>): boolean =>
  isColumn(from) && to !== HOME && isColumn(to) && !topOf(position, to);

/**
 * A move list is replayed in two positions: `theirs`, as in the program that it was written for, and `ours`, with our
 * automatic moves. `ours` may have sent some cards home earlier. A move has the same source and destination in both,
 * but in `ours` it leaves out the cards that are already home.
 */
interface Progress {
  /** How many of the list's moves have been made. */
  readonly made: number;
  readonly theirs: Position;
  readonly ours: Position;
  /** The latest move as played in `ours`. Undefined if all its cards were already home. */
  readonly move?: Move;
  readonly before?: Progress;
}

function advance(before: Progress, { from, to }: Written, count: number, automatic: boolean): Progress | Refusal {
  const theirMove = { from, to, count };
  const refusal = refusalOf(before.theirs, theirMove);
  if (refusal) return refusal;
  const left = cardsOf(before.theirs, theirMove).filter((card) => !isHome(before.ours, card)).length;
  const move = left ? { from, to, count: left } : undefined;
  const ours = move ? play(before.ours, move) : before.ours;
  return { made: before.made + 1, theirs: automatic ? ours : shift(before.theirs, theirMove), ours, move, before };
}

function movesTo(end: Progress): Move[] {
  const moves: Move[] = [];
  for (let at: Progress | undefined = end; at; at = at.before) if (at.move) moves.push(at.move);
  return moves.reverse();
}

/**
 * The numbers of cards that a move can mean, largest first. There are several only if it goes to an empty column and
 * has no count.
 */
function countsOf(position: Position, written: Written, most: number): number[] {
  const { from, to, count } = written;
  if (count) return [count];
  if (!entersEmptyColumn(position, written)) return [fittingCount(position, from, to) ?? 1];
  const length = Math.min(liftable(position, from), most) || 1;
  return Array.from({ length }, (_, index) => length - index);
}

/** Follows a list to its end, to a win, or to a move that is refused. */
function playThrough(
  start: Progress,
  list: readonly Written[],
  reading: Reading,
): { end: Progress; refusal?: Refusal } {
  let end = start;
  while (end.made < list.length && !isWon(end.ours)) {
    const written = list[end.made];
    const [count] = countsOf(end.theirs, written, reading.bareCount(end.theirs, written.to));
    const next = advance(end, written, count, reading.automatic);
    if (typeof next === 'string') return { end, refusal: next };
    end = next;
  }
  return { end };
}

/** Searches for a win, trying every possible number of cards for each move to an empty column that has no count. */
function findCounts(start: Progress, list: readonly Written[], automatic: boolean): Progress | undefined {
  const open = [start];
  const seen = new Set<string>();
  for (let tries = 0; open.length && tries < MOST_TRIES; tries++) {
    const now = open.pop() as Progress;
    if (isWon(now.ours)) return now;
    const written = list.at(now.made);
    if (!written) continue;
    const counts = countsOf(now.theirs, written, capacity(now.theirs, written.to));
    if (counts.length > 1) {
      const key = JSON.stringify([now.made, now.theirs]);
      if (seen.has(key)) continue;
      seen.add(key);
    }
    const nexts = counts.reverse().map((count) => advance(now, written, count, automatic));
    open.push(...nexts.filter((next) => typeof next !== 'string'));
  }
  return undefined;
}

/**
 * Reads moves in standard notation or in fc-solve's words. Missing counts are chosen so that the moves win, if
 * possible, and otherwise by the first of `READINGS` in which every move is legal. Moves after a win are dropped. If no
 * reading is legal, throws a `FreecellError` for the one that got furthest.
 */
export function parseMoves(position: Position, text: string): Move[] {
  const list = scan(String(text));
  const start = { made: 0, theirs: position, ours: position };
  const results = READINGS.map((reading) => playThrough(start, list, reading));
  const end =
    results.find((result) => isWon(result.end.ours))?.end ??
    findCounts(start, list, true) ??
    findCounts(start, list, false) ??
    results.find(({ refusal }) => !refusal)?.end;
  if (end) return movesTo(end);
  const [{ end: furthest, refusal: reason = 'bad-move' }] = results.sort((a, b) => b.end.made - a.end.made);
  const { text: written, line } = list[furthest.made];
  const detail = { move: furthest.made + 1, text: written, line, reason };
  throw new FreecellError('illegal-move', `Move ${detail.move} (${written}) is illegal. ${REFUSALS[reason]}`, detail);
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
