import { arrange, isFilled, type Line, type Word } from './board-grid.js';
import { type Card, rankOf, type Suit, suitOf } from '../../../core/cards.js';
import type { DealOptions } from './deal.js';
import { FreecellError } from '../../../core/errors.js';
import { refuseWord, spell } from '../../../core/card-text.js';
import { linesOf } from '../../../core/lines.js';
import { checkCells, checkPosition, MAX_CELLS, type Position } from './position.js';

const FOUNDATIONS_LABEL = /^\s*(?:foundations?|founds?|home)\s*:/i;
const CELLS_LABEL = /^\s*(?:(?:free[ -]?)?cells?|fc)\s*:/i;
const COLUMN_LABEL = /^\s*(?::|(?:col(?:umn)? ?)?[1-8] ?[:.)])/i;
/** A word, or the empty field before a separator. */
const WORD = /[^\s,;|"]+|(?<=^|[,;\t]) *(?=[,;\t])/g;
const GAP = /^[\s\-–—_.*]*$/;

function wordsOn(text: string, line: number): Word[] {
  return [...text.matchAll(WORD)].map((match) => ({
    text: match[0],
    line,
    offset: match.index,
    gap: GAP.test(match[0]),
  }));
}

function readFoundations(words: readonly Word[], foundations: Record<Suit, number>): void {
  for (const word of words.filter(({ gap }) => !gap)) {
    const card = spell(word.text) ?? refuseWord(word);
    if (foundations[suitOf(card)]) {
      throw new FreecellError('duplicate-card', `The foundation of ${card} appears twice.`, {
        text: card,
        line: word.line,
      });
    }
    foundations[suitOf(card)] = rankOf(card);
  }
}

type Slots = readonly (Word | undefined)[];

/**
 * The cells after one more line of them, with holes where a mark stands for an empty one. As in fc-solve, mere blanks
 * are no hole, and a line replaces an earlier one; but if that would lose a card, it goes on from it.
 */
function readCells(earlier: Slots, text: string, line: number): Slots {
  const slots = wordsOn(text.replace(/^\t/, ' '), line).map((word) => (word.gap ? undefined : word));
  const isKept = (old?: Word): boolean => !old || slots.some((word) => word && spell(word.text) === spell(old.text));
  return earlier.every(isKept) ? slots : [...earlier, ...slots];
}

/** Keeps each card in the cell it was written in, or closes the holes where the game has fewer cells than the text. */
function fitCells(slots: Slots, cells: number): Slots {
  const held = slots.filter((word) => word !== undefined);
  if (held.length > cells) {
    const count = held.length;
    throw new FreecellError('too-many-cells', `${count} cards are in cells, but the game has ${cells} cells.`, {
      count,
      line: held[0].line,
    });
  }
  const fitted = slots.slice(cells).some(Boolean) ? held : slots;
  return Array.from({ length: cells }, (_, index) => fitted[index]);
}

/** Reads a board in fc-solve's format, or as people type one. Throws a `FreecellError` that names the fault. */
export function parseBoard(text: string, { cells = MAX_CELLS }: DealOptions = {}): Position {
  checkCells(cells);
  const foundations: Record<Suit, number> = { C: 0, D: 0, H: 0, S: 0 };
  const lines: Line[] = [];
  let slots: Slots = [];
  /** How many of the lines stand above the last line of foundations or cells. */
  let above: number | undefined;
  linesOf(String(text)).forEach((row, index) => {
    const line = index + 1;
    if (FOUNDATIONS_LABEL.test(row) || CELLS_LABEL.test(row)) above = lines.length;
    if (FOUNDATIONS_LABEL.test(row)) readFoundations(wordsOn(row.replace(FOUNDATIONS_LABEL, ''), line), foundations);
    else if (CELLS_LABEL.test(row)) slots = readCells(slots, row.replace(CELLS_LABEL, ''), line);
    else if (!row.trimStart().startsWith('#')) {
      const labelled = COLUMN_LABEL.test(row);
      const words = /[^\s,;]/.test(row) ? wordsOn(row.replace(COLUMN_LABEL, ''), line) : [];
      const written = words.filter(({ gap }) => !gap);
      const strays = written.filter((word) => !spell(word.text));
      const isTitle = strays.length * 2 > written.length;
      if (isTitle && !labelled && !lines.some(isFilled)) return;
      if (strays.length) refuseWord(strays[0]);
      lines.push({ words, labelled });
    }
  });
  const seenOn = new Map<Card, number>();
  const read = (word: Word): Card => {
    const card = spell(word.text);
    if (!card || !rankOf(card)) refuseWord(word);
    seenOn.set(card, Math.max(word.line, seenOn.get(card) ?? 0));
    return card;
  };
  const held = fitCells(slots, cells).map((word) => (word ? read(word) : null));
  const position = { columns: arrange(lines, above).map((words) => words.map(read)), cells: held, foundations };
  checkPosition(position, (card) => seenOn.get(card));
  return position;
}
