import type { Language } from './game-pages.js';

type Key = 'games' | 'variants' | 'languages' | 'needsScripts' | 'otherDailies' | 'banner';

/** What the pages say beside the games' own texts. */
export const TEXTS: Readonly<Record<Language, Record<Key, string>>> = {
  en: {
    games: 'Games',
    variants: 'Ways to play',
    languages: 'Languages',
    needsScripts: 'The game needs JavaScript. Its rules are below.',
    otherDailies: 'More daily deals:',
    banner: 'Advertisement',
  },
  uk: {
    games: 'Ігри',
    variants: 'Різновиди гри',
    languages: 'Мови',
    needsScripts: 'Для гри потрібен JavaScript. Її правила — нижче.',
    otherDailies: 'Інші роздачі дня:',
    banner: 'Реклама',
  },
  pl: {
    games: 'Gry',
    variants: 'Odmiany gry',
    languages: 'Języki',
    needsScripts: 'Gra wymaga JavaScriptu. Jej zasady są poniżej.',
    otherDailies: 'Inne rozdania dnia:',
    banner: 'Reklama',
  },
  de: {
    games: 'Spiele',
    variants: 'Spielarten',
    languages: 'Sprachen',
    needsScripts: 'Das Spiel braucht JavaScript. Seine Regeln stehen unten.',
    otherDailies: 'Weitere Tagesspiele:',
    banner: 'Anzeige',
  },
};
