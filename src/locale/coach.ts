import type { Catalog, Translate } from './translate.js';
import type { CoreKey } from './en.js';

const en = {
  hintWithReason: '{move} This {reason}.',
  goalFirst: 'Look for a move that {reason}. Press Hint again to see it.',
  wins: 'wins the game',
  winsLater: 'wins the game in {n:moves}',
  frees: 'frees {card:object}',
  freesLater: 'frees {card:object} in {n:moves}',
  empties: 'empties column {column}',
  emptiesLater: 'empties column {column} in {n:moves}',
  goesHome: 'sends {card:object} home',
  makesPlace: 'makes a place for {card:object}',
  clearsCell: 'clears a free cell',
  reaches: 'uncovers {card:object}',

  winnableBadge: 'Winnable',
  lostBadge: 'Lost',
  unknownBadge: 'Not sure',
  winnable: 'Yes, this game can still be won.',
  lost: 'This position cannot be won.',
  losingMove: 'That move loses the game.',
  impossible: 'This deal itself cannot be won.',
  rewound: 'Move {n} lost the game: {move} From here it can still be won.',
  rewoundUnsure: 'From here the game can still be won. Not sure which move lost it.',
  noTurningPoint: 'Not sure where this game could last be won.',
};

const uk: Record<keyof typeof en, string> = {
  hintWithReason: '{move} Цей хід {reason}.',
  goalFirst: 'Шукайте хід, який {reason}. Щоб побачити його, натисніть «Підказка» ще раз.',
  wins: 'приносить перемогу',
  winsLater: 'веде до перемоги за {n:moves}',
  frees: 'звільняє {card:object}',
  freesLater: 'допомагає звільнити {card:object} за {n:moves}',
  empties: 'звільняє стовпець {column}',
  emptiesLater: 'допомагає звільнити стовпець {column} за {n:moves}',
  goesHome: 'кладе {card:object} на базовий стос',
  makesPlace: 'готує місце для {card:of}',
  clearsCell: 'звільняє комірку',
  reaches: 'відкриває {card:object}',

  winnableBadge: 'Можна виграти',
  lostBadge: 'Програно',
  unknownBadge: 'Невідомо',
  winnable: 'Так, цю гру ще можна виграти.',
  lost: 'У цій позиції виграти вже неможливо.',
  losingMove: 'Після цього ходу виграти неможливо.',
  impossible: 'Цю роздачу неможливо виграти від самого початку.',
  rewound: 'Програшним був хід {n}: {move} Звідси ще можна виграти.',
  rewoundUnsure: 'Звідси ще можна виграти. Який саме хід був програшним, невідомо.',
  noTurningPoint: 'Невідомо, де цю гру ще можна було виграти.',
};

export type CoachKey = keyof typeof en;
export type CoachT = Translate<CoreKey | CoachKey>;

export const COACH: Catalog<CoachKey> = { en, uk };
