import type { Text } from '../../message.js';
import type { en } from './en.js';

export const de: Record<keyof typeof en, Text> = {
  // What the games with a stock and face-down cards say alike
  score: 'Punkte: {n}',
  unchecked: 'Beliebig',
  placeStock: 'Talon',
  foundNowhere: '{card:name}: liegt nicht offen.',
  bestHidden: 'Diese Züge würden die verdeckten Karten verraten.',
  faceDown: '{n:cards} verdeckt',
  turnsUp: 'Dreht {card:object} um.',
  'face-down': 'Diese Karte liegt verdeckt. Räum sie frei, dann dreht sie sich von selbst um.',
  'stock-empty': 'Der Talon ist leer.',
  'bad-deal': 'Eine Spielnummer ist eine ganze Zahl von 1 bis 2.147.483.647.',
  turns: 'dreht in Spalte {column} eine Karte um',
  turnsLater: 'hilft, in Spalte {column} eine Karte umzudrehen (noch {n:moves})',
  knowsHidden: 'Der Löser kennt die verdeckten Karten.',
  boardReveals: 'Eine kopierte Auslage verrät die verdeckten Karten.',
  scoreSetting: 'Punkte anzeigen',
  scoreTitle: 'Die Punkte',
  hintsTitle: 'Tipps',
  hintsKnow:
    'Der Löser kennt die verdeckten Karten. Ein Tipp kann also ein Zug sein, auf den du nicht hättest kommen können. Die Karten selbst verrät er nie. Ein ungeprüfter Tipp stützt sich nur auf das, was du siehst.',
  dealsNumbers:
    'Eine Nummer von 1 bis 2.147.483.647 ergibt immer dasselbe Spiel, so kannst du dich mit anderen messen. Bis 31.999 stimmen die Nummern mit PySolFC überein.',
};
