import type { Text } from '../../message.js';
import type { en } from './en.js';

export const pl: Record<keyof typeof en, Text> = {
  // What the games with a stock and face-down cards say alike
  score: 'Punkty: {n}',
  unchecked: 'Dowolna',
  placeStock: 'Talia',
  foundNowhere: '{card:name}: nie ma wśród odkrytych kart.',
  bestHidden: 'Te ruchy zdradziłyby zakryte karty.',
  faceDown: 'zakrytych kart: {n}',
  turnsUp: 'Odkrywa {card:object}.',
  'face-down': 'Ta karta jest zakryta. Zdejmij z niej karty, a sama się odwróci.',
  'stock-empty': 'W talii nie ma już kart.',
  'bad-deal': 'Numer rozdania to liczba całkowita od 1 do 2 147 483 647.',
  turns: 'odkrywa kartę w kolumnie {column}',
  turnsLater: 'pomaga odkryć kartę w kolumnie {column} za {n:moves}',
  knowsHidden: 'Solver zna zakryte karty.',
  boardReveals: 'Skopiowany układ zdradza zakryte karty.',
  scoreSetting: 'Pokazuj punkty',
  scoreTitle: 'Punkty',
  hintsTitle: 'Podpowiedzi',
  hintsKnow:
    'Solver zna zakryte karty, więc podpowiedź może być ruchem, którego nie dało się wywnioskować. Nigdy nie zdradza, jakie to karty. Niesprawdzona podpowiedź opiera się tylko na tym, co widzisz.',
  dealsNumbers:
    'Numer od 1 do 2 147 483 647 daje zawsze to samo rozdanie, więc można porównywać wyniki ze znajomymi. Do 31 999 numery zgadzają się z PySolFC.',
};
