import { Lazy, lazyEach } from '../../boot/lazy.js';
import { LANGUAGES } from '../../locale/generated/spider/languages.js';
import type { Texts } from '../../locale/message.js';
import type { GameDescription } from '../description.js';
import { usefulMove } from './engine/choice.js';
import { ENGINE } from './engine/engine.js';
import type { Move, Position } from './engine/position.js';
import { LAYOUT } from './layout.js';
import { english, say } from './texts/en.js';
import { WORDS } from './words.js';

/** Setting up a locale's number format takes a slow phone longer than a frame. */
const THOUSANDS = /\B(?=(?:\d{3}){1,4}$)/g;

export const SPIDER: GameDescription<Position, Move> = {
  engine: ENGINE,
  layout: LAYOUT,
  words: WORDS,
  texts: {
    english,
    guide: new Lazy(() => import('./texts/guide.js')),
    languages: lazyEach<{ readonly texts: Texts }>(LANGUAGES),
  },
  solver: {
    coach: new Lazy(() => import('./coach/strategy.js')),
    guess: usefulMove,
    peeks: true,
    sayProgress: (nodes) => say('searched', { count: String(nodes).replace(THOUSANDS, '\u00a0') }),
  },
  dealing: {},
  switches: [['showScore', say('scoreSetting')]],
};
