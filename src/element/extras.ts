/* What is downloaded right after the first card, which can be read and played without it. */
export { COURTS } from '../table/courts.js';
export { listenToKeys } from './keys.js';
export { warnOfUnknownKeys } from './message-check.js';
