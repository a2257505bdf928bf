import type { GamePages } from '../../site/game-pages.js';
import { ENGINE } from './engine/engine.js';
import { GUIDE } from './texts/guide.js';

/** The game's pages on a site. */
export const PAGES: GamePages = {
  engine: ENGINE,
  guide: GUIDE,
  pages: [
    { name: 'klondike', variant: 1, path: 'klondike/' },
    { name: 'klondike-draw-3', variant: 3, path: 'klondike/draw-3/' },
  ],
};
