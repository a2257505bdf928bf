export { explain } from './refusals.js';
export { shortcut } from './shortcuts.js';
