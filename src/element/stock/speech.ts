import type { Card } from '../../core/cards.js';
import type { FreecellError } from '../../core/errors.js';
import type { Move } from '../../core/rules.js';
import { type Dealt, hiddenIn, indexOf, topOf } from '../../core/stock/columns.js';
import { capitalise, sayCommonFault, sayRun } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';

/* What the games with a stock say alike. */

export function sayToColumn(t: T, before: Dealt, cards: readonly Card[], to: string): string {
  const base = topOf(before, to);
  return capitalise(t(base ? 'toColumn' : 'toEmpty', { cards: sayRun(t, cards), base: base ?? '', n: to }));
}

/** What a column shows after cards have left it. */
export function sayLeft(t: T, before: Dealt, after: Dealt, { from }: Pick<Move, 'from'>): string {
  if (indexOf(from) < 0) return '';
  const card = topOf(after, from);
  if (!card) return t('emptied', { n: from });
  return t(hiddenIn(after, from) < hiddenIn(before, from) ? 'turnsUp' : 'uncovers', { card });
}

/** The faults that an attribute can have, which are also the keys of their texts. */
const FAULTS = ['bad-deal', 'bad-draw', 'bad-suits'];

export const sayFault = (t: T, { code, detail }: FreecellError): string =>
  sayCommonFault(t, code, detail) ?? (t as T<string>)(FAULTS.includes(code) ? code : 'bad-state');
