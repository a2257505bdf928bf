import { FreecellError } from '../../../core/errors.js';
import { COLUMNS } from './position.js';

/** A word of a board's text. A gap is a placeholder such as `--`, or an empty field between commas or tabs. */
export interface Word {
  readonly text: string;
  readonly line: number;
  readonly offset: number;
  readonly gap: boolean;
}

export interface Line {
  readonly words: readonly Word[];
  /** Whether the line starts with a colon or a column's number. */
  readonly labelled: boolean;
}

type Columns = (readonly Word[])[];

const WIDTH = COLUMNS.length;
const ROWS_OF_A_DEAL = '8,8,8,8,8,8,4';

const cardsOn = ({ words }: Line): Word[] => words.filter(({ gap }) => !gap);

/** Stands rows up as columns, unless a card would float under a gap. */
function standUp(rows: readonly Line[], slotOf: (word: Word, index: number) => number): Columns | undefined {
  const columns = COLUMNS.map((): Word[] => []);
  const fits = rows.every(({ words }, depth) =>
    words.every((word, index) => {
      const column = columns[slotOf(word, index)] as Word[] | undefined;
      return word.gap || (column?.length === depth && column.push(word));
    }),
  );
  return fits ? columns : undefined;
}

/** Rows whose gaps are nothing but spaces: words stand at a fixed pitch, flush left or flush right. */
function alignedRows(rows: readonly Line[]): Columns | undefined {
  const edges = [(word: Word): number => word.offset, (word: Word): number => word.offset + word.text.length];
  for (const edgeOf of edges) {
    const marks = rows[0].words.map(edgeOf);
    const pitch = Math.min(...marks.slice(1, WIDTH).map((mark, index) => mark - marks[index]));
    // An empty first column cannot be told from an indent, so the first row must span the board.
    if (marks.at(-1) !== marks[0] + pitch * (WIDTH - 1)) continue;
    const slotOf = (word: Word): number => (edgeOf(word) - marks[0]) / pitch;
    const hasGaps = rows.some(({ words }) => words.some((word, index) => slotOf(word) !== index));
    const columns = hasGaps && standUp(rows, slotOf);
    if (columns) return columns;
  }
  return undefined;
}

/** Lines count as rows only on evidence: gaps between cards, the shape of a fresh deal, or more lines than columns. */
function asRows(rows: readonly Line[]): Columns | undefined {
  const marked = rows.some(({ words }) => words.some((word, index) => !word.gap && words[index - 1]?.gap));
  const padded = rows.every(({ words }) => words.length === WIDTH);
  const dealt = String(rows.map((row) => cardsOn(row).length)) === ROWS_OF_A_DEAL;
  const tall = rows.length > WIDTH && rows[0].words.length === WIDTH;
  const aligned = marked ? undefined : alignedRows(rows);
  const columns = aligned ?? (marked || padded || dealt || tall ? standUp(rows, (_, index) => index) : undefined);
  // A spreadsheet pads eight columns with empty fields just as it pads eight rows.
  const dashed = rows.some(({ words }) => words.some(({ gap, text }) => gap && text.trim()));
  if (columns && padded && rows.length === WIDTH && !marked && !dashed) {
    const advice = 'Start each column with ":", or write each gap in a row as "--".';
    throw new FreecellError('rows-or-columns', `These 8 lines could be rows or columns. ${advice}`);
  }
  return columns;
}

export const isFilled = ({ words, labelled }: Line): boolean => labelled || words.length > 0;

/**
 * Decides whether the lines are columns, or rows as seen on screen, and gives the eight columns. `first` is the index
 * of the line after the foundations and the cells, if the text has those.
 */
export function arrange(lines: readonly Line[], first?: number): Columns {
  const filled = lines.filter(isFilled);
  const mayBeRows = filled.length !== WIDTH || !filled.some(({ labelled }) => labelled);
  const rows = filled.length && mayBeRows ? asRows(filled) : undefined;
  if (rows) return rows;
  // Where columns are lacking, blank lines are empty ones: those between the others, or the first after the cells.
  const between = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
  const afterCells =
    first === undefined || !filled.length
      ? []
      : lines.slice(first, isFilled(lines[lines.length - 1]) ? undefined : -1).slice(0, WIDTH);
  const columns = [filled, between, afterCells].find(
    (each) => each.length === WIDTH && filled.every((line) => each.includes(line)),
  );
  if (columns) return columns.map(cardsOn);
  const count = filled.length;
  const advice = 'Write an empty column as ":", or a gap in a row as "--".';
  throw new FreecellError('column-count', `Found ${count} columns, not 8. ${advice}`, { count });
}
