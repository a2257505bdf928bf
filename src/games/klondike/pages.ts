import type { GamePages } from '../../site/game-pages.js';
import { ENGINE } from './engine/engine.js';
import { texts as de } from './texts/de.js';
import { english } from './texts/en.js';
import { GUIDE, guideEnglish } from './texts/guide.js';
import { texts as pl } from './texts/pl.js';
import { texts as uk } from './texts/uk.js';

/** The game's pages on a site. */
export const PAGES: GamePages = {
  engine: ENGINE,
  shortNames: { en: 'Klondike', uk: 'Косинка', pl: 'Klondike', de: 'Klondike' },
  guide: GUIDE,
  texts: { en: { ...english, ...guideEnglish }, uk, pl, de },
  pages: [
    {
      variant: 1,
      path: 'klondike/',
      blurbs: {
        en: [
          'Draw 1',
          'Klondike solitaire: play free online',
          'Play the classic solitaire, drawing one card at a time. Every random deal can be won, and there are hints, undo and a daily deal.',
        ],
        uk: [
          'По одній карті',
          'Пасьянс «Косинка»: грати онлайн',
          'Класична «Косинка» по одній карті. Кожну випадкову роздачу можна виграти; є підказки, скасування ходів і роздача дня.',
        ],
        pl: [
          'Po jednej karcie',
          'Pasjans Klondike: graj online za darmo',
          'Klasyczny pasjans, po jednej karcie. Każde losowe rozdanie da się wygrać; są podpowiedzi, cofanie i rozdanie dnia.',
        ],
        de: [
          'Eine Karte',
          'Klondike-Solitär: kostenlos online spielen',
          'Das klassische Solitär, Karte für Karte gezogen. Jedes zufällige Spiel ist gewinnbar, mit Tipps, Zurück und Tagesspiel.',
        ],
      },
    },
    {
      variant: 3,
      path: 'klondike/draw-3/',
      blurbs: {
        en: [
          'Draw 3',
          'Klondike solitaire, draw 3: play free online',
          'The harder Klondike: three cards come from the stock at once, so the order of your moves counts. Every random deal can be won.',
        ],
        uk: [
          'По три карти',
          'Пасьянс «Косинка» по три карти: грати онлайн',
          'Складніша «Косинка»: з колоди беруть по три карти, тож порядок ходів має значення. Кожну випадкову роздачу можна виграти.',
        ],
        pl: [
          'Po trzy karty',
          'Pasjans Klondike po trzy karty: graj online',
          'Trudniejszy Klondike: z talii dobierasz trzy karty naraz, więc liczy się kolejność ruchów. Każde losowe rozdanie da się wygrać.',
        ],
        de: [
          'Drei Karten',
          'Klondike-Solitär mit drei Karten: online spielen',
          'Das schwerere Klondike: Drei Karten kommen auf einmal, also zählt die Reihenfolge der Züge. Jedes zufällige Spiel ist gewinnbar.',
        ],
      },
    },
  ],
};
