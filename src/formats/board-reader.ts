import { positionOf, sampleOf } from '../core/board.js';
import { type Card, rankOf } from '../core/cards.js';
import type { Engine } from '../core/engine.js';
import { refuseCard } from '../core/errors.js';
import type { Position } from '../core/position.js';
import { arrange, isFilled } from './board-grid.js';
import { type BoardLine, cardWords, scanLine, type Word } from './board-lines.js';
import { spell } from './card-text.js';
import { linesOf } from './lines.js';

type Slots = readonly (Word | undefined)[];

/**
 * The cells after one more line of them, with holes where a mark stands for an empty one. As in fc-solve, mere blanks
 * are no hole, and a line replaces an earlier one; but if that would lose a card, it goes on from it.
 */
function readCells(earlier: Slots, { words }: BoardLine): Slots {
  const slots = words.map((word) => (word.gap ? undefined : word));
  const isKept = (old?: Word): boolean => !old || slots.some((word) => word && spell(word.text) === spell(old.text));
  return earlier.every(isKept) ? slots : [...earlier, ...slots];
}

/** The variant that a text names: as we write it, as an address does, or as a shared message does in any language. */
export function variantNamedIn({ variantName }: Engine, text: string): number | undefined {
  const notes = [
    `(?<=${variantName}[ :=,;"\\t]{1,4})\\d\\b`,
    `(?<=\\()\\d(?= ${variantName}?\\))`,
    '(?<=\\p{L}: )\\d(?=\\))',
  ];
  const note = new RegExp(notes.join('|'), 'iu').exec(text);
  return note ? Number(note[0]) : undefined;
}

/** The words of a text, sorted by the piles that they are for. */
function sortWords(
  engine: Engine,
  text: string,
): Record<'home' | 'stock' | 'waste', Word[]> & { cells: Slots; columns: (readonly Word[])[] } {
  const piles = { home: [] as Word[], stock: [] as Word[], waste: [] as Word[], cells: [] as Slots };
  const lines: BoardLine[] = [];
  const variantLabel = new RegExp(`^\\s*${engine.variantName} *[:.)]`, 'i');
  /** How many of the lines stand above the last of the other piles. */
  let above: number | undefined;
  linesOf(text).forEach((row, index) => {
    const line = scanLine(row, index + 1);
    const { zone } = line;
    if (zone && zone !== 'column') {
      above = lines.length;
      if (zone === 'cells') piles.cells = readCells(piles.cells, line);
      else piles[zone] = piles[zone].concat(cardWords(line));
    } else if (!row.trimStart().startsWith('#') && !variantLabel.test(row)) {
      const strays = cardWords(line).filter((word) => !spell(word.text));
      const isTitle = !zone && strays.length * 2 > cardWords(line).length && !lines.some(isFilled);
      if (isTitle) return;
      if (strays.length) refuseCard(strays[0].text, strays[0].line);
      lines.push(line);
    }
  });
  return { ...piles, columns: arrange(lines, sampleOf(engine), above) };
}

/** A column's last card is face up, whatever its mark. */
const hiddenAmong = (words: readonly Word[]): number =>
  words.slice(0, -1).findLastIndex(({ isMarked }) => isMarked) + 1;

/**
 * Reads a board as we or fc-solve print it, or as people type one. The `variant` outranks the one that the text names.
 * Throws a `FreecellError` that names the fault.
 */
export function parseBoard<P extends Position>(engine: Engine<P>, text: string, variant?: number): P {
  const words = sortWords(engine, String(text));
  const seenOn = new Map<Card, number>();
  const read = ({ text: word, line }: Word): Card => {
    const card = spell(word);
    if (!card || !rankOf(card)) refuseCard(word, line);
    seenOn.set(card, Math.max(line, seenOn.get(card) ?? 0));
    return card;
  };
  const board = {
    home: words.home.filter((word) => !spell(word.text)?.startsWith('0')).map(read),
    cells: words.cells.map((word) => (word ? read(word) : null)),
    stock: words.stock.map(read),
    waste: words.waste.map(read),
    columns: words.columns.map((column) => column.map(read)),
    hidden: sampleOf(engine).hidden ? words.columns.map(hiddenAmong) : [],
  };
  return positionOf(engine, board, variant ?? variantNamedIn(engine, text), (card) => seenOn.get(card));
}
