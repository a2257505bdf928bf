import { sampleOf, suitsOf } from '../core/board.js';
import type { Card } from '../core/cards.js';
import type { Engine } from '../core/engine.js';
import { FreecellError, refuseCard } from '../core/errors.js';
import { arrange, isFilled } from './board-grid.js';
import { type BoardLine, cardWords, scanLine, type Word, type Zone } from './board-lines.js';
import { type Columns, deepestFirst, markedByCase } from './board-marks.js';
import { spell } from './card-text.js';
import { linesOf } from './lines.js';
import { checkTitle } from './variant-note.js';

/** The words of a text, sorted by the piles that they are for. */
export interface PileWords extends Record<'home' | 'stock' | 'waste', Word[]> {
  /** An entry is undefined where a placeholder such as `-` stands for an empty cell. */
  cells: (Word | undefined)[];
  readonly columns: Columns;
}

/** What people write for a card that they have not seen. */
const UNSEEN = /^[<[(]?(?:\?{1,2}|xx)[>\])]?$/i;

export const isUnseen = ({ text }: Word): boolean => UNSEEN.test(text);

/** An unseen card lies face down, with brackets or without. */
const markUnseen = (line: BoardLine): BoardLine => ({
  ...line,
  words: line.words.map((word) => (isUnseen(word) ? { ...word, isMarked: true } : word)),
});

const isCard = ({ text }: Word): boolean => Boolean(spell(text));

/**
 * Reads the free cells. As in fc-solve, spaces alone do not mark an empty cell, and a later line of cells replaces an
 * earlier one. If replacing would lose a card, the later line is appended instead.
 */
function cellsOn(lines: readonly BoardLine[]): PileWords['cells'] {
  let cells: PileWords['cells'] = [];
  const held = new Set<Card | undefined>();
  for (const line of lines) {
    const named = new Set(cardWords(line).map(({ text }) => spell(text)));
    if ([...held].every((card) => named.has(card))) cells = [];
    for (const word of line.words) cells.push(word.gap ? undefined : word);
    for (const card of named) held.add(card);
  }
  return cells;
}

/** If the game has a one-suit variant and most cards are written as bare ranks, adds that suit to the ranks. */
function withSoleSuit(engine: Engine, lines: readonly BoardLine[]): readonly BoardLine[] {
  const [suit] = engine.variants.map((variant) => suitsOf(engine, variant)).find(({ length }) => length === 1) ?? [];
  if (!suit) return lines;
  const suited = (word: Word): Word => ({ ...word, text: spell(word.text + suit) ?? word.text });
  const cardCount = (list: readonly BoardLine[]): number => list.flatMap(cardWords).filter(isCard).length;
  const completed = lines.map((line) => ({ ...line, words: line.words.map(suited) }));
  return cardCount(completed) > 2 * cardCount(lines) ? completed : lines;
}

function checkWords(words: readonly Word[], allowsUnseen: boolean): void {
  const { text, line } = words.find((word) => !isCard(word) && !(allowsUnseen && isUnseen(word))) ?? {};
  if (text === undefined) return;
  if (!UNSEEN.test(text)) refuseCard(text, line);
  throw new FreecellError('unseen-card', 'Every card must be known, the face-down ones too.', { line });
}

/**
 * Whether a line is a title: under half of its words are cards. A title that starts with "FreeCell." looks like a
 * labelled line of cells, so such lines are tested too.
 */
function isTitle(line: BoardLine): boolean {
  const words = cardWords(line).filter((word) => !isUnseen(word));
  const mayBeTitle = !line.zone || (line.zone === 'cells' && words.length > 1);
  return mayBeTitle && words.filter(isCard).length * 2 < words.length;
}

export function sortWords(engine: Engine, text: string, allowsUnseen = false): PileWords {
  const sample = sampleOf(engine);
  const rows = linesOf(text);
  const scanned = withSoleSuit(
    engine,
    rows.map((row, index) => markUnseen(scanLine(row, index + 1))),
  );
  const hasLabels = scanned.some(({ zone }) => zone === 'column');
  const variantLabel = new RegExp(`^\\s*${engine.variantName}\\b`, 'i');
  const piles: Record<Zone, BoardLine[]> = { home: [], cells: [], stock: [], waste: [], column: [] };
  /** How many column lines come before the last line of foundations, cells, stock or waste. */
  let above: number | undefined;
  let last: Zone | undefined;
  let hasBegun = false;
  scanned.forEach((line, index) => {
    const row = rows[index];
    const isRemark =
      row.trimStart().startsWith('#') || (!line.zone && variantLabel.test(row) && cardWords(line).length <= 2);
    if (isRemark || (!hasBegun && isTitle(line))) return sample.stock && checkTitle(engine, row, index + 1);
    // Where the columns have labels, a stock may run on over several lines.
    const zone = line.zone ?? (last === 'stock' && hasLabels && isFilled(line) ? last : 'column');
    checkWords(cardWords(line), allowsUnseen);
    piles[zone].push(line);
    if (zone !== 'column') above = piles.column.length;
    if (isFilled(line)) last = zone;
    hasBegun ||= last === 'column';
  });
  const columns = arrange(sample.hidden ? markedByCase(piles.column) : piles.column, sample, above);
  const [home, stock, waste] = [piles.home, piles.stock, piles.waste].map((lines) => lines.flatMap(cardWords));
  return { home, stock, waste, cells: cellsOn(piles.cells), columns: sample.hidden ? deepestFirst(columns) : columns };
}
