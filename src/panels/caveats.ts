import type { T } from '../locale/translate.js';
import type { Tally } from '../storage/games.js';

/** Why a win is not wholly the player's own. */
export const caveats = (t: T, { assisted, imported }: Pick<Tally, 'assisted' | 'imported'>): string[] => [
  ...(assisted ? [t('assisted')] : []),
  ...(imported ? [t('fromImport')] : []),
];
