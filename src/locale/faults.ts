import type { FreecellError } from '../core/errors.js';
import { sayCommonFault } from './phrases.js';
import type { T } from './translate.js';

/** The faults that typed text can have in any game, which are also the keys of their texts. */
const FAULTS = [
  'bad-deal',
  'too-large',
  'unknown-card',
  'duplicate-card',
  'missing-card',
  'column-count',
  'unknown-move',
  'illegal-move',
];

/** Words what is wrong with a board or a list of moves. `own` are the game's further faults. */
export function sayTextFault(t: T, { code, detail }: FreecellError, own: readonly string[]): string {
  const { line, text = '', count = 0, move = 0 } = detail;
  const key = [...FAULTS, ...own].includes(code) ? code : 'bad-state';
  const message = sayCommonFault(t, code, detail) ?? (t as T<string>)(key, { text, count, move });
  return line ? t('atLine', { line, message }) : message;
}
