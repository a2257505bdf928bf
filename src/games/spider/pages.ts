import type { GamePages } from '../../site/game-pages.js';
import { ENGINE } from './engine/engine.js';
import { GUIDE } from './texts/guide.js';

/** The game's pages on a site. */
export const PAGES: GamePages = {
  engine: ENGINE,
  guide: GUIDE,
  pages: [
    { name: 'spider', variant: 1, path: 'spider/' },
    { name: 'spider-2-suits', variant: 2, path: 'spider/2-suits/' },
    { name: 'spider-4-suits', variant: 4, path: 'spider/4-suits/' },
  ],
};
