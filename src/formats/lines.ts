import { FreecellError, MAX_TEXT_LENGTH } from '../core/errors.js';

/** Splits typed text into lines, without the marks that editors and keyboards leave in it. */
export function linesOf(text: string): string[] {
  if (text.length > MAX_TEXT_LENGTH) throw new FreecellError('too-large', 'The text is over 1 MB.');
  return text.replace(/\p{Cf}|\p{VS}/gu, '').split(/\r\n?|\n/);
}
