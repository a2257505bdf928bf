import type { FreecellError } from '../../core/errors.js';
import type { Exchange } from '../../element/solitaire.js';
import type { T } from '../../locale/translate.js';
import { formatGame, formatPosition, parseGame, variantIn } from './engine/game-text.js';
import type { Position } from './engine/position.js';
import { own, type OwnKey } from './texts/keys.js';

/** The faults that typed text can have, which are also the keys of their texts. */
const FAULTS: readonly OwnKey[] = [
  'bad-deal',
  'too-large',
  'too-many-cells',
  'unknown-card',
  'duplicate-card',
  'missing-card',
  'column-count',
  'rows-or-columns',
  'boards-only',
  'unknown-move',
  'illegal-move',
];

function sayFault(t: T, { code, detail }: FreecellError): string {
  const { line, text = '', count = 0, move = 0 } = detail;
  const message = own(t)(FAULTS.find((key) => key === code) ?? 'bad-state', { text, count, move });
  return line ? t('atLine', { line, message }) : message;
}

export const EXCHANGE: Exchange<Position> = { parseGame, variantIn, formatGame, formatPosition, sayFault };
