import type { Catalog } from './translate.js';

const en = {
  invitation: '{game}. {deal}. Can you win it?',
  boast: '{game}. {deal}: won in {n:moves}, {time}.',
  withCells: '{deal} (free cells: {n})',
  shareResult: 'Share the result',
  shareDeal: 'Share this deal',
  sharePosition: 'Share this position',
  copied: 'Copied.',
  copyByHand: 'The browser did not allow copying. Select the text and copy it yourself.',
  outgoing: 'Text to copy',
  incoming: 'Paste a board, a solution or a link',
  open: 'Open',
  copyBoard: 'Copy the board',
  copyMoves: 'Copy the moves',
  nothingPasted: 'Paste something first.',
};

const uk: Record<keyof typeof en, string> = {
  invitation: '{game}. {deal}. Чи зможете виграти?',
  boast: '{game}. {deal}: перемога за {n:moves}, {time}.',
  withCells: '{deal} (вільних комірок: {n})',
  shareResult: 'Поділитися результатом',
  shareDeal: 'Поділитися роздачею',
  sharePosition: 'Поділитися позицією',
  copied: 'Скопійовано.',
  copyByHand: 'Браузер не дозволив копіювання. Виділіть текст і скопіюйте його самі.',
  outgoing: 'Текст для копіювання',
  incoming: 'Вставте розклад, розв’язок або посилання',
  open: 'Відкрити',
  copyBoard: 'Копіювати розклад',
  copyMoves: 'Копіювати ходи',
  nothingPasted: 'Спершу вставте текст.',
};

export type ExchangeKey = keyof typeof en;

export const EXCHANGE: Catalog<ExchangeKey> = { en, uk };
