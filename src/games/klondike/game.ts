import { Lazy, lazyEach } from '../../boot/lazy.js';
import { LANGUAGES } from '../../locale/generated/klondike/languages.js';
import type { Texts } from '../../locale/message.js';
import type { GameDescription } from '../description.js';
import { ENGINE } from './engine/engine.js';
import { DEALS_IN_USE, firstWon, usefulMove } from './engine/greedy-player.js';
import type { Move, Position } from './engine/position.js';
import { autoplay } from './finisher.js';
import { LAYOUT } from './layout.js';
import { english, say } from './texts/en.js';
import { WORDS } from './words.js';

export const KLONDIKE: GameDescription<Position, Move> = {
  engine: ENGINE,
  layout: LAYOUT,
  words: WORDS,
  texts: {
    english,
    guide: new Lazy(() => import('./texts/guide.js')),
    languages: lazyEach<{ readonly texts: Texts }>(LANGUAGES),
  },
  solver: { coach: new Lazy(() => import('./coach/strategy.js')), guess: usefulMove, peeks: true },
  dealing: {
    needsSolver: () => true,
    firstDeal: (fraction, draw) => firstWon(Math.floor(fraction * DEALS_IN_USE), draw),
    hasDifficulties: () => true,
    offersUnchecked: true,
  },
  switches: [
    ['markNext', say('markNext')],
    ['showScore', say('scoreSetting')],
    ['safeHome', say('safeHomeSetting')],
  ],
  autoplay,
};
