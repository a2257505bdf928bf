import type { Catalog } from './translate.js';

const en = {
  'too-large': 'This is too long: the limit is 1 MB, or 100,000 moves.',
  'unknown-card': '“{text}” is not a card.',
  'duplicate-card': '{text} appears twice.',
  'missing-card': 'Missing from the board: {text}.',
  'column-count':
    'A board has 8 columns, and this has {count}. Write an empty column as “:”, or a gap in a row as “--”.',
  'rows-or-columns':
    'These 8 lines could be rows or columns. Start each column with “:”, or write each gap in a row as “--”.',
  atLine: 'Line {line}: {message}',
  'unknown-move': '“{text}” is not a move.',
  'illegal-move': 'Move {move} ({text}) is against the rules.',
};

const uk: Record<keyof typeof en, string> = {
  'too-large': 'Це задовгий текст: межа — 1 МБ або 100 000 ходів.',
  'unknown-card': '«{text}» — не карта.',
  'duplicate-card': '{text} трапляється двічі.',
  'missing-card': 'У розкладі бракує: {text}.',
  'column-count': 'Стовпців має бути 8, а тут їх {count}. Порожній стовпець позначте як «:», пропуск у ряду — як «--».',
  'rows-or-columns':
    'Ці 8 рядків можуть бути і рядами, і стовпцями. Почніть кожен стовпець із «:» або позначте пропуски в рядах як «--».',
  atLine: 'Рядок {line}: {message}',
  'unknown-move': '«{text}» — не хід.',
  'illegal-move': 'Хід {move} ({text}) суперечить правилам.',
};

/** What can be wrong with a typed board or list of moves, by the engine's codes. */
export const FAULTS: Catalog<keyof typeof en> = { en, uk };
