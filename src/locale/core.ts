import { type CoreKey, en } from './en.js';
import { type Messages, type Translate, translator } from './translate.js';
import { uk } from './uk.js';

/** Translates the messages that come with the first download. */
export type T = Translate<CoreKey>;

/** A text that is put into words only when shown, so that it follows a change of language. */
export type Wording = (t: T) => string;

export const coreTranslator = (language: string, added: Messages = {}): T => translator(language, [added, { en, uk }]);
