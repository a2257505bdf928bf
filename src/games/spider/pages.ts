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
  shortNames: { en: 'Spider', uk: 'Павук', pl: 'Pająk', de: 'Spider' },
  guide: GUIDE,
  texts: { en: { ...english, ...guideEnglish }, uk, pl, de },
  pages: [
    {
      variant: 1,
      path: 'spider/',
      blurbs: {
        en: [
          '1 suit',
          'Spider solitaire: play free online',
          'Spider with one suit, the easiest way to learn it. Build eight runs from king to ace, with hints, undo and a daily deal.',
        ],
        uk: [
          'Одна масть',
          'Пасьянс «Павук»: грати онлайн',
          '«Павук» на одну масть — найпростіший для початку. Зберіть вісім послідовностей від короля до туза; є підказки й роздача дня.',
        ],
        pl: [
          '1 kolor',
          'Pasjans Pająk: graj online za darmo',
          'Pająk w jednym kolorze, najłatwiejszy na początek. Ułóż osiem sekwensów od króla do asa, z podpowiedziami i rozdaniem dnia.',
        ],
        de: [
          '1 Farbe',
          'Spider-Solitär: kostenlos online spielen',
          'Spider mit einer Farbe, ideal zum Lernen. Bau acht Folgen vom König bis zum Ass, mit Tipps, Zurück und Tagesspiel.',
        ],
      },
    },
    {
      variant: 2,
      path: 'spider/2-suits/',
      blurbs: {
        en: [
          '2 suits',
          'Spider solitaire, 2 suits: play free online',
          'Spider with two suits: any card may lie on the next rank, but only a run of one suit moves. With hints, undo and a daily deal.',
        ],
        uk: [
          'Дві масті',
          'Пасьянс «Павук» на дві масті: грати онлайн',
          '«Павук» на дві масті: класти можна на будь-яку масть, а переносити разом — лише карти однієї. Є підказки й роздача дня.',
        ],
        pl: [
          '2 kolory',
          'Pasjans Pająk, 2 kolory: graj online',
          'Pająk w dwóch kolorach: kłaść można na dowolny kolor, ale razem przenosi się tylko jeden. Z podpowiedziami i rozdaniem dnia.',
        ],
        de: [
          '2 Farben',
          'Spider-Solitär mit 2 Farben: online spielen',
          'Spider mit zwei Farben: Anlegen darfst du an jede, aber nur eine Folge in einer Farbe zieht. Mit Tipps und Tagesspiel.',
        ],
      },
    },
    {
      variant: 4,
      path: 'spider/4-suits/',
      blurbs: {
        en: [
          '4 suits',
          'Spider solitaire, 4 suits: play free online',
          'The hardest Spider, with all four suits. Nearly every deal can be won, and the solver can show you how. With undo and a daily deal.',
        ],
        uk: [
          'Чотири масті',
          'Пасьянс «Павук» на чотири масті: грати онлайн',
          'Найважчий «Павук» — на всі чотири масті. Майже кожну роздачу можна виграти, і розв’язувач покаже як. Є роздача дня.',
        ],
        pl: [
          '4 kolory',
          'Pasjans Pająk, 4 kolory: graj online',
          'Najtrudniejszy Pająk, we wszystkich czterech kolorach. Prawie każde rozdanie da się wygrać, a solver pokaże jak.',
        ],
        de: [
          '4 Farben',
          'Spider-Solitär mit 4 Farben: online spielen',
          'Das schwerste Spider, mit allen vier Farben. Fast jedes Spiel ist gewinnbar, und der Löser zeigt dir, wie. Mit Tagesspiel.',
        ],
      },
    },
  ],
};
