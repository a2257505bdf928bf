import { Lazy } from '../../boot/lazy.js';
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
    languages: {
      uk: new Lazy(() => import('./texts/uk.js')),
      pl: new Lazy(() => import('./texts/pl.js')),
      de: new Lazy(() => import('./texts/de.js')),
    },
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
