import { checkLength } from '../core/errors.js';

/** Splits typed text into lines, without the marks that editors and keyboards leave in it. */
export function linesOf(text: string): string[] {
  checkLength(text);
  return text.replace(/\p{Cf}|\p{VS}/gu, '').split(/\r\n?|\n/);
}
