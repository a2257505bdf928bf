/* The exercises, as one download. */
export { startLesson } from './lesson.js';
export { tryMoments } from './moments.js';
export { showMe } from './show-me.js';
export { setMistakes, setNextPuzzle, setPuzzle } from './puzzles.js';
