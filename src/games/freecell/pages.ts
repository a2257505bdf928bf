import type { GamePages } from '../../site/game-pages.js';
import { ENGINE } from './engine/engine.js';
import { GUIDE } from './texts/guide.js';

/** The game's pages on a site. */
export const PAGES: GamePages = {
  engine: ENGINE,
  guide: GUIDE,
  pages: [
    { name: 'freecell', path: '' },
    { name: 'puzzles', hasPuzzle: true, path: 'puzzles/' },
    { name: 'solver', hasEditor: true, path: 'solver/' },
  ],
};
