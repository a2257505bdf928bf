import type { Remark } from '../coach/habits.js';
import type { Reason, Tip } from '../coach/strategy.js';
import { type Position, usesStock } from '../core/position.js';
import { sketchMove } from '../locale/moves.js';
import type { LearnKey } from '../locale/generated/keys.js';
import { type T, wording, type Wording } from '../locale/translate.js';
import type { Pointing } from '../table/scene.js';
import type { Words } from '../games/description.js';

export type { LearnKey };

/** A `wording` for the texts of the review and the exercises, which are downloaded with the guide. */
export const teach = wording<LearnKey>;

export const sayRemarks = (t: T, remarks: readonly Remark[]): string =>
  remarks.map(({ key, ...facts }) => wording<string>(key, facts)(t)).join(' ');

export const sayReason = (t: T, { key, ...facts }: Reason): string => wording<string>(key, facts)(t);

/** A move with what it is for: as cards for the eye, and as a sentence for the screen reader. */
export function sayTip(words: Words, position: Position, { move, reason }: Tip): Record<'text' | 'spoken', Wording> {
  const withReason = (t: T, said: string): string =>
    reason ? t('hintWithReason', { move: said, reason: sayReason(t, reason) }) : said;
  const inWords = (t: T): string => words.sayMove(t, position, move);
  return {
    text: (t) => withReason(t, usesStock(move) ? inWords(t) : `${sketchMove(t, position, move)}.`),
    spoken: (t) => withReason(t, inWords(t)),
  };
}

export const pointingOf = ({ move, reason }: Tip): Pointing => ({ move, card: reason?.card, column: reason?.column });
