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
  shortNames: { en: 'FreeCell', uk: 'Солітер', pl: 'FreeCell', de: 'FreeCell' },
  guide: GUIDE,
  texts: { en: { ...english, ...guideEnglish }, uk, pl, de },
  pages: [
    {
      path: '',
      blurbs: {
        en: [
          'FreeCell',
          'FreeCell solitaire: play free online',
          'Play FreeCell with the deal numbers of Windows, a daily deal, puzzles and hints that say why. No account, and it works offline.',
        ],
        uk: [
          'Солітер',
          'Пасьянс «Солітер» (Вільна комірка): грати онлайн',
          'Грайте в «Солітер» безкоштовно: номери роздач як у Windows, роздача дня, задачі та підказки з поясненнями. Без реєстрації, працює офлайн.',
        ],
        pl: [
          'FreeCell',
          'Pasjans FreeCell: graj online za darmo',
          'Graj w FreeCell z numerami rozdań jak w Windows, rozdaniem dnia, zadaniami i podpowiedziami z uzasadnieniem. Bez konta, także offline.',
        ],
        de: [
          'FreeCell',
          'FreeCell: kostenlos online spielen',
          'Spiel FreeCell mit den Spielnummern von Windows, Tagesspiel, Rätseln und Tipps, die sich erklären. Ohne Konto, auch offline.',
        ],
      },
    },
  ],
};
