export type { Picture } from './picture.js';
export { type Reading, type ReadOptions, readScreenshot } from './read.js';
