import type { ErrorCode, FreecellError } from '../core/errors.js';
import { type T, wording, type Wording } from './translate.js';

/** Words a failed download for the site's owner. The connection is blamed only when the browser says that there is none. */
export const whyNotLoaded = (): Wording => wording(navigator.onLine ? 'load-missing' : 'load-failed');

/** Words what is wrong with a deal, a board, a state or a list of moves. An error's code is also the key of its text. */
export function sayFault(t: T, { code, detail }: FreecellError): string {
  const { line, text, count = 0, move = 0 } = detail;
  if (detail.isTooLong) return t('too-large');
  if (text !== undefined && code === 'bad-deal') return t('bad-date');
  if (text !== undefined && code === 'bad-state') return t('other-game', { text });
  const message = wording<ErrorCode>(code, { text: text ?? '', count, move })(t);
  return line ? t('atLine', { line, message }) : message;
}
