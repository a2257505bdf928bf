import { Lazy, lazyEach } from '../../boot/lazy.js';
import { LANGUAGES } from '../../locale/generated/freecell/languages.js';
import type { Texts } from '../../locale/message.js';
import type { GameDescription } from '../description.js';
import { usefulMove } from './engine/choice.js';
import { ENGINE } from './engine/engine.js';
import { MAX_CELLS, type Move, type Position } from './engine/position.js';
import { LAYOUT } from './layout.js';
import { SCREENSHOTS } from './screenshots.js';
import { english, say } from './texts/en.js';
import { WORDS } from './words.js';

export const FREECELL: GameDescription<Position, Move> = {
  engine: ENGINE,
  layout: LAYOUT,
  words: WORDS,
  texts: {
    english,
    guide: new Lazy(() => import('./texts/guide.js')),
    languages: lazyEach<{ readonly texts: Texts }>(LANGUAGES),
  },
  solver: { coach: new Lazy(() => import('./coach/strategy.js')), guess: usefulMove, hasPuzzles: true },
  screenshots: SCREENSHOTS,
  dealing: {
    needsSolver: (cells) => cells < MAX_CELLS,
    hasDifficulties: (cells) => cells === MAX_CELLS,
    hasRareVariants: true,

    classicDeals: 32_000,
  },
  switches: [['markNext', say('markNext')]],
};
