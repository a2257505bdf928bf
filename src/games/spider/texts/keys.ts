import type { T } from '../../../locale/translate.js';
import type { en } from './en.js';

export type OwnKey = keyof typeof en;

/** The translator that the shared code hands to Spider's has Spider's texts too. */
export const own = (t: T): T<OwnKey> => t as T<OwnKey>;
