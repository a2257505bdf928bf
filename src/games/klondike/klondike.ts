import type { Solitaire } from '../../element/solitaire.js';
import { remembered } from '../../table/stock/tableau.js';
import { GAME } from './engine/game.js';
import { keyOf, type Position } from './engine/position.js';
import { legalMoves, play } from './engine/rules.js';
import { DEALS_IN_USE, firstWon, likeliest } from './engine/thumb.js';
import { RULES } from './rules.js';
import { SPEECH } from './speech.js';
import { KlondikeTableau } from './tableau.js';
import { TEXTS } from './texts/index.js';

export const KLONDIKE: Solitaire<Position> = {
  rules: RULES,
  texts: TEXTS,
  languages: {
    uk: async () => (await import('./texts/uk.js')).uk,
    pl: async () => (await import('./texts/pl.js')).pl,
    de: async () => (await import('./texts/de.js')).de,
  },
  speech: SPEECH,
  tableau: remembered((position, leftHanded) => new KlondikeTableau(position, leftHanded)),
  guess(position, seen) {
    const known = new Set([position, ...seen].map(keyOf));
    return likeliest(
      position,
      legalMoves(position).filter((move) => !known.has(keyOf(play(position, move)))),
    );
  },
  isFair: () => false,
  firstDeal: (fraction, draw) => firstWon(Math.floor(fraction * DEALS_IN_USE), draw),
  offersUnchecked: true,
  hasDifficulties: () => true,
  classicDeals: 32_000,
  loadHandling: () => import('./handling.js'),
  async loadMentor() {
    const [{ mentorWith }, { solve }] = await Promise.all([import('./mentor.js'), import('./solver/index.js')]);
    return mentorWith(solve);
  },
  loadExchange: async () => (await import('../../element/stock/exchange.js')).exchangeOf(GAME),
  loadGuide: async () => (await import('./guide.js')).GUIDE,
};
