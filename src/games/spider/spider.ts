import type { Solitaire } from '../../element/solitaire.js';
import { remembered } from '../../table/stock/tableau.js';
import { usefulMove } from './engine/choice.js';
import { LAST_CLASSIC_DEAL } from './engine/deal.js';
import { GAME } from './engine/game.js';
import type { Position } from './engine/position.js';
import { RULES } from './rules.js';
import { SPEECH } from './speech.js';
import { SpiderTableau } from './tableau.js';
import { TEXTS } from './texts/index.js';

export const SPIDER: Solitaire<Position> = {
  rules: RULES,
  texts: TEXTS,
  languages: {
    uk: async () => (await import('./texts/uk.js')).uk,
    pl: async () => (await import('./texts/pl.js')).pl,
    de: async () => (await import('./texts/de.js')).de,
  },
  speech: SPEECH,
  tableau: remembered((position, leftHanded) => new SpiderTableau(position, leftHanded)),
  guess: usefulMove,
  isFair: () => true,
  hasDifficulties: () => false,
  classicDeals: LAST_CLASSIC_DEAL,
  loadHandling: () => import('./handling.js'),
  async loadMentor(redraw) {
    const [{ mentorWith }, { solve }] = await Promise.all([import('./mentor.js'), import('./solver/index.js')]);
    return mentorWith(solve, redraw);
  },
  loadExchange: async () => (await import('../../element/stock/exchange.js')).exchangeOf(GAME),
  loadGuide: async () => (await import('./guide.js')).GUIDE,
};
