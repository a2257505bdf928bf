import { english } from '../../../locale/generated/spider/english.js';
import { wording } from '../../../locale/translate.js';

export { english };

export type OwnKey = keyof typeof english;

/** A `wording` that knows this game's keys too. */
export const say = wording<OwnKey>;
