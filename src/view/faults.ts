import type { FreecellError } from '../core/errors.js';
import type { T } from '../locale/core.js';
import type { CoreKey } from '../locale/en.js';
import { FAULTS } from '../locale/faults.js';

/** The engine's complaint about a text, in the player's language. */
export function sayFault(core: T, { code, detail }: FreecellError): string {
  const t = core.with(FAULTS);
  const { line, text = '', count = 0, move = 0 } = detail;
  const message = t(code as CoreKey, { text, count, move });
  return line ? t('atLine', { line, message }) : message;
}
