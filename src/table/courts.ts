/* The court figures, as one download. It is only data, so that the games of a site can share one copy. */
export { FIGURES } from './figures.js';
