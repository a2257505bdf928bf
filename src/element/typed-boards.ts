/* What the element downloads when its `board` is not in the printed form. */
export { parseBoard } from '../games/freecell/engine/board-text.js';
export { sayFault } from '../view/faults.js';
