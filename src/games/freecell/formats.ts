import type { Exchange } from '../../element/solitaire.js';
import { sayTextFault } from '../../locale/faults.js';
import { formatGame, formatPosition, parseGame, variantIn } from './engine/game-text.js';
import type { Position } from './engine/position.js';
import type { OwnKey } from './texts/keys.js';

/** They are also the keys of their texts. */
const OWN_FAULTS: readonly OwnKey[] = ['too-many-cells', 'rows-or-columns', 'boards-only'];

export const EXCHANGE: Exchange<Position> = {
  parseGame,
  variantIn,
  formatGame,
  formatPosition,
  sayFault: (t, error) => sayTextFault(t, error, OWN_FAULTS),
};
