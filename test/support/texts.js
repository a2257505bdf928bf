import { textsOf } from '../../tools/build/games.ts';

/** FreeCell's, in every language. */
export const TEXTS = await textsOf('freecell');

export const sayReason = (t, reason) => (reason ? t(reason.key, reason) : '');
