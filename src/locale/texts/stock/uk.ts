import type { Text } from '../../message.js';
import type { en } from './en.js';

export const uk: Record<keyof typeof en, Text> = {
  // What the games with a stock and face-down cards say alike
  score: 'Очки: {n}',
  unchecked: 'Будь-яка',
  placeStock: 'Колода',
  foundNowhere: '{card:name}: серед відкритих карт немає.',
  bestHidden: 'Ці ходи видали б закриті карти.',
  faceDown: 'закритих карт: {n}',
  turnsUp: 'Перевернуто {card:object}.',
  'face-down': 'Ця карта закрита. Приберіть із неї карти, і вона перевернеться сама.',
  'stock-empty': 'У колоді не лишилося карт.',
  'bad-deal': 'Номер роздачі — ціле число від 1 до 2 147 483 647.',
  turns: 'відкриває закриту карту у стовпці {column}',
  turnsLater: 'допомагає відкрити карту у стовпці {column} за {n:moves}',
  knowsHidden: 'Розв’язувач знає закриті карти.',
  boardReveals: 'Скопійований розклад видає закриті карти.',
  scoreSetting: 'Показувати очки',
  scoreTitle: 'Очки',
  hintsTitle: 'Підказки',
  hintsKnow:
    'Розв’язувач знає закриті карти, тож підказка може бути ходом, до якого ви не могли б додуматися. Самих карт він ніколи не називає. Неперевірена підказка спирається лише на те, що бачите ви.',
  dealsNumbers:
    'Номер від 1 до 2 147 483 647 завжди дає ту саму роздачу, тож можна змагатися з друзями. До 31 999 номери збігаються з PySolFC.',
};
