import { spell } from './card-text.js';

/** A word of a board's text. A gap is a placeholder such as `--`, or an empty field between commas or tabs. */
export interface Word {
  readonly text: string;
  readonly line: number;
  /** Where the word starts and ends in its line, brackets included. */
  readonly start: number;
  readonly end: number;
  readonly gap: boolean;
  /** Whether the word is in brackets, which mark a card as face down. */
  readonly isMarked: boolean;
}

export type Zone = 'home' | 'cells' | 'stock' | 'waste' | 'column';

export interface BoardLine {
  /** The kind of pile that the line's label names. */
  readonly zone?: Zone;
  /** The number in its label, if any. */
  readonly number?: number;
  readonly words: readonly Word[];
}

const LABELS: readonly (readonly [Zone, RegExp])[] = [
  ['home', /^\s*(?:foundations?|founds?|completed|home) *[:.)]/i],
  ['cells', /^\s*(?:(?:free[ -]?)?cells?|fc) *[:.)]\t?/i],
  ['stock', /^\s*(?:stock|talon|deck|draw pile) *[:.)]/i],
  ['waste', /^\s*(?:waste|discards?) *[:.)]/i],
  ['column', /^\s*(?::|(?:(?:col(?:umn)?|pile|stack|tableau) ?)?\d{1,2} ?[:.)])/i],
];

/** A word with any brackets at its ends, a lone bracket, or the empty field before a separator. */
const WORD = /([<[(]?)([^\s,;|"<>[\]()][^\s,;|"<>\])]*)([>\])]?)|[<>[\]()]|(?<=^|[,;\t]) *(?=[,;\t])/g;
const RANK = /^(?:10|[1-9ATJQK])$/i;
const GAP = /^[\s\-–—_.*]*$/;

/** Splits a line into words. One pair of brackets may hold several words. */
function wordsOn(row: string, line: number): Word[] {
  let isOpen = false;
  return [...row.matchAll(WORD)].flatMap(({ 0: whole, 2: text = whole, index: start }) => {
    const isMarked = isOpen || /^[<[(]/.test(whole);
    isOpen = isMarked && !/[>\])]$/.test(whole);
    if (/^[<>[\]()]$/.test(whole)) return [];
    const gap = GAP.test(text);
    return {
      text: gap || spell(text) || RANK.test(text) ? text : whole,
      line,
      start,
      end: start + whole.length,
      gap,
      isMarked,
    };
  });
}

/** Splits a line into its label and its words. `line` counts from 1. */
export function scanLine(row: string, line: number): BoardLine {
  const [zone, label = /^/] = LABELS.find(([, pattern]) => pattern.test(row)) ?? [];
  const number = Number(label.exec(row)?.[0].replace(/\D/g, '')) || undefined;
  return { zone, number, words: /[^\s,;]/.test(row) ? wordsOn(row.replace(label, ''), line) : [] };
}

export const cardWords = ({ words }: Pick<BoardLine, 'words'>): Word[] => words.filter(({ gap }) => !gap);
