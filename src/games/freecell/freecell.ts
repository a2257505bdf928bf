import type { Solitaire } from '../../element/solitaire.js';
import { usefulMove } from './engine/choice.js';
import { MAX_CELLS, type Position } from './engine/position.js';
import { RULES } from './rules.js';
import { SPEECH } from './speech.js';
import { FreecellTableau } from './tableau.js';
import { TEXTS } from './texts/index.js';

export const FREECELL: Solitaire<Position> = {
  rules: RULES,
  texts: TEXTS,
  languages: {
    uk: async () => (await import('./texts/uk.js')).uk,
    pl: async () => (await import('./texts/pl.js')).pl,
    de: async () => (await import('./texts/de.js')).de,
  },
  speech: SPEECH,
  tableau: (position, { leftHanded }) => new FreecellTableau(position, leftHanded),
  guess: usefulMove,
  isFair: (cells) => cells === MAX_CELLS,
  hasDifficulties: (cells) => cells === MAX_CELLS,
  dailyVariant: MAX_CELLS,
  classicDeals: 32_000,
  loadHandling: () => import('./handling.js'),
  async loadMentor() {
    const [{ mentorWith }, { solve }] = await Promise.all([import('./coach/index.js'), import('./solver/index.js')]);
    return mentorWith(solve);
  },
  loadExchange: async () => (await import('./formats.js')).EXCHANGE,
  loadGuide: async () => (await import('./guide.js')).GUIDE,
};
