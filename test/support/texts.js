import { textsOf } from '../../tools/build/texts.ts';

/** FreeCell's, in every language. */
export const TEXTS = textsOf('freecell');

export const sayReason = (t, reason) => (reason ? t(reason.key, reason) : '');
