import type { Messages } from '../../../locale/message.js';
import { en } from './en.js';
import { uk } from './uk.js';

/** The texts that come with the code. The build deals them out among the downloads: see tools/build/texts.ts. */
export const TEXTS: Messages = { en, uk };
