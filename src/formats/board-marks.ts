import { FreecellError } from '../core/errors.js';
import { type BoardLine, cardWords, type Word } from './board-lines.js';

/* Which cards of a typed board lie face down, and which end of its columns comes first. */

export type Columns = readonly (readonly Word[])[];

const isUpright = (words: readonly Word[]): boolean =>
  !words.at(-1)?.isMarked && words.every(({ isMarked }, depth) => !isMarked || !depth || words[depth - 1].isMarked);

/** Whether every column has its face-down cards first, and ends in a face-up one. */
export const areUpright = (columns: Columns): boolean => columns.every(isUpright);

/** In a text without brackets, a suit in lower case among others in upper case marks a face-down card, as in Solvitaire. */
export function markedByCase(lines: readonly BoardLine[]): readonly BoardLine[] {
  const words = lines.flatMap(cardWords);
  const isLower = ({ text }: Word): boolean => /[cdhs]/.test(text);
  if (words.some(({ isMarked }) => isMarked) || words.every(isLower)) return lines;
  return lines.map((line) => ({ ...line, words: line.words.map((word) => ({ ...word, isMarked: isLower(word) })) }));
}

/**
 * Orders each column from its deepest card, whichever end was written first. Throws if neither order puts the face-down
 * cards under the face-up ones.
 */
export function deepestFirst(columns: Columns): Columns {
  const reversed = columns.map((words) => [...words].reverse());
  const upright = [columns, reversed].find(areUpright);
  if (upright) return upright;
  const { text, line } = columns.find((words) => !isUpright(words))?.findLast(({ isMarked }) => isMarked) as Word;
  const message = `${text} is marked as face down, by brackets or lower case, but is not under its column’s face-up cards.`;
  throw new FreecellError('face-down-on-top', message, { text, line });
}
