import type { Messages } from '../../../locale/message.js';
import { de } from './de.js';
import { TEXTS } from './index.js';
import { pl } from './pl.js';

/** Every language at once, for the build and the tests. The element downloads each when it is asked for. */
export const ALL_TEXTS: Messages = { ...TEXTS, pl, de };
