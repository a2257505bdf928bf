import { checkLength } from '../core/errors.js';

/** Splits text into lines, and removes invisible characters such as byte order marks and emoji variation selectors. */
export function linesOf(text: string): string[] {
  checkLength(text);
  return text.replace(/\p{Cf}|\p{VS}/gu, '').split(/\r\n?|\n/);
}
