import type { Catalog, Message } from './translate.js';

const en = {
  yours: 'Your moves',
  bestFound: 'Best found',
  timeline: 'The game, move by move',
  timelineHelp: 'Each bar is a move: the lower, the nearer a win. Press one to play on from just before it.',
  onCourse: 'On course',
  wastedMoves: 'Wasted moves',
  lostMoves: 'Lost',
  unknownMoves: 'Not sure',
  placeCell: 'Free cell',
  placeColumn: 'Empty column',
  placeHome: 'Foundation',
  lostAt: 'The game was lost at move {n}.',
  lostBy: 'The game was lost by move {n}.',
  lostFromStart: 'This deal itself cannot be won.',
  wasted: 'wasted {n:moves}',
  lostHere: 'lost the game',
  playFrom: 'Play on from before move {n}: {move}',
};

const uk: Record<keyof typeof en, Message> = {
  yours: 'Ваші ходи',
  bestFound: 'Найкраще знайдене',
  timeline: 'Гра хід за ходом',
  timelineHelp: 'Кожна смужка — це хід: що нижча, то ближче перемога. Натисніть, щоб грати з позиції перед ним.',
  onCourse: 'За планом',
  wastedMoves: 'Зайві ходи',
  lostMoves: 'Програно',
  unknownMoves: 'Невідомо',
  placeCell: 'Вільна комірка',
  placeColumn: 'Порожній стовпець',
  placeHome: 'Базовий стос',
  lostAt: 'Гру програно на ході {n}.',
  lostBy: 'Гру програно не пізніше ходу {n}.',
  lostFromStart: 'Цю роздачу неможливо виграти від самого початку.',
  wasted: 'змарновано {n:moves}',
  lostHere: 'програшний хід',
  playFrom: 'Грати з позиції перед ходом {n}: {move}',
};

export type ReviewKey = keyof typeof en;

export const REVIEW: Catalog<ReviewKey> = { en, uk };
