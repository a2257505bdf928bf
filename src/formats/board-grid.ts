import { FreecellError, refuseColumns } from '../core/errors.js';
import type { Position } from '../core/position.js';
import { type BoardLine, cardWords, type Word } from './board-lines.js';
import { areUpright, type Columns } from './board-marks.js';

/** A line indented by more than this many characters, relative to the first line, may be a row that skips a column. */
const INDENT = 2;

/** Transposes rows into columns. Undefined if a card falls outside the columns, or comes after a gap in its column. */
function standUp(
  rows: readonly BoardLine[],
  width: number,
  slotOf: (word: Word, index: number) => number,
): Columns | undefined {
  const columns = Array.from({ length: width }, (): Word[] => []);
  const fits = rows.every(({ words }, depth) =>
    words.every((word, index) => {
      const column = columns[slotOf(word, index)] as Word[] | undefined;
      return word.gap || (column?.length === depth && column.push(word));
    }),
  );
  return fits ? columns : undefined;
}

/** Reads rows whose gaps are only spaces. The words must be evenly spaced: left-aligned, right-aligned or centred. */
function alignedRows(rows: readonly BoardLine[], width: number): Columns | undefined {
  const edges = [
    ({ start }: Word): number => start,
    ({ end }: Word): number => end,
    ({ start, end }: Word): number => (start + end) / 2,
  ];
  for (const edgeOf of edges) {
    const marks = rows[0].words.map(edgeOf);
    const pitch = Math.min(...marks.slice(1, width).map((mark, index) => mark - marks[index]));
    // An empty first column cannot be told from an indent, so the first row must span the board.
    if (marks.at(-1) !== marks[0] + pitch * (width - 1)) continue;
    const slotOf = (word: Word): number => (edgeOf(word) - marks[0]) / pitch;
    const hasGaps = rows.some(({ words }) => words.some((word, index) => slotOf(word) !== index));
    const columns = hasGaps && standUp(rows, width, slotOf);
    if (columns) return columns;
  }
  return undefined;
}

/** For each row of a position, the indexes of the columns that reach it. */
export function rowsOf({ columns }: Position): number[][] {
  const length = Math.max(...columns.map((cards) => cards.length));
  return Array.from({ length }, (_, depth) => columns.flatMap((cards, index) => (cards[depth] ? index : [])));
}

/**
 * Reads rows that have no gaps and are as long as the rows of a fresh deal. A short row goes on the columns that so far
 * end in a face-down card, if their number matches, and otherwise on the columns that the game deals that row to.
 */
function dealtRows(rows: readonly BoardLine[], sample: Position): Columns | undefined {
  const dealt = rowsOf(sample);
  if (String(rows.map((row) => cardWords(row).length)) !== String(dealt.map(({ length }) => length))) return undefined;
  const columns = sample.columns.map((): Word[] => []);
  rows.map(cardWords).forEach((words, depth) => {
    const open = columns.flatMap((column, index) => (column.at(-1)?.isMarked ? index : []));
    words.forEach((word, at) => columns[(open.length === words.length ? open : dealt[depth])[at]].push(word));
  });
  return columns;
}

function refuseEither(count: number): never {
  const advice = 'Start each column with ":", or write each gap in a row as "--".';
  throw new FreecellError('rows-or-columns', `These ${count} lines could be rows or columns. ${advice}`, { count });
}

/** Lines count as rows only on evidence: gaps between cards, the shape of a fresh deal, or the places of face-down cards. */
function asRows(rows: readonly BoardLine[], sample: Position): Columns | undefined {
  const width = sample.columns.length;
  const wordByWord = standUp(rows, width, (_, index) => index);
  const hasGaps = rows.some(({ words }) => words.some((word, index) => !word.gap && words[index - 1]?.gap));
  const isPadded = rows.every(({ words }) => words.length === width);
  const isDashed = isPadded && rows.some(({ words }) => words.some(({ gap, text }) => gap && text.trim()));
  const shown = hasGaps || isDashed ? wordByWord : alignedRows(rows, width);
  if (shown) return shown;
  const spans = rows[0].words.length === width;
  const mayBePacked = isPadded || (spans && (rows.length > width || Boolean(sample.hidden)));
  const packed = dealtRows(rows, sample) ?? (mayBePacked ? wordByWord : undefined);
  if (rows.length !== width) return packed;
  // There are as many lines as columns, and only the face-down cards can tell which they are.
  const isIndented = rows.some(({ words }) => words[0].start - rows[0].words[0].start > INDENT);
  if (sample.hidden && isIndented) refuseEither(width);
  if (!packed || !areUpright(packed)) return undefined;
  return areUpright(rows.map(cardWords)) ? refuseEither(width) : packed;
}

export const isFilled = ({ words, zone }: BoardLine): boolean => Boolean(zone) || words.length > 0;

/**
 * Decides whether the lines are columns, or rows as seen on screen, and returns as many columns as `sample`, a fresh
 * deal, has. `first` is the index of the first line after the foundations, cells, stock and waste, if the text has any.
 */
export function arrange(lines: readonly BoardLine[], sample: Position, first?: number): Columns {
  const width = sample.columns.length;
  const filled = lines.filter(isFilled);
  const numbered = sample.columns.flatMap((_, index) => filled.find(({ number }) => number === index + 1) ?? []);
  if (numbered.length === width && filled.length === width) return numbered.map(cardWords);
  const mayBeRows = filled.length !== width || !filled.some(({ zone }) => zone);
  const rows = filled.length && mayBeRows ? asRows(filled, sample) : undefined;
  if (rows) return rows;
  // If there are too few columns, blank lines count as empty columns: either the blank lines between the filled ones,
  // or those among the first `width` lines after the other piles.
  const between = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
  const afterPiles =
    first === undefined || !filled.length
      ? []
      : lines.slice(first, isFilled(lines[lines.length - 1]) ? undefined : -1).slice(0, width);
  const columns = [filled, between, afterPiles].find(
    (each) => each.length === width && filled.every((line) => each.includes(line)),
  );
  return columns?.map(cardWords) ?? refuseColumns(filled.length, width);
}
