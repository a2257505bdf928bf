import type { Params } from './translate.js';

/* Each namer takes a card such as `9H` as its `value`. */
const rankIndex = ({ value }: Params): number => 'A23456789TJQK'.indexOf(String(value)[0]);
const suitIndex = ({ value }: Params): number => 'CDHS'.indexOf(String(value).slice(-1));

const ENGLISH_RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const ENGLISH_SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];

export const englishSuit = (params: Params): string => ENGLISH_SUITS[suitIndex(params)];

export const englishCard = (params: Params): string => `${ENGLISH_RANKS[rankIndex(params)]} of ${englishSuit(params)}`;

const UKRAINIAN_RANKS =
  'туз двійка трійка четвірка п’ятірка шістка сімка вісімка дев’ятка десятка валет дама король'.split(' ');
const UKRAINIAN_SUITS = ['трефа', 'бубна', 'чирва', 'піка'];

export const ukrainianSuit = (params: Params): string => UKRAINIAN_SUITS[suitIndex(params)];

/** Endings: a feminine rank's adjective and noun, then a masculine rank's adjective. */
const ENDINGS = { nominative: ['а', 'а', 'ий'], accusative: ['у', 'у', 'ого'], genitive: ['ої', 'и', 'ого'] } as const;

export const ukrainianCard =
  (grammaticalCase: keyof typeof ENDINGS) =>
  (params: Params): string => {
    const [feminine, noun, masculine] = ENDINGS[grammaticalCase];
    const suit = `${ukrainianSuit(params).slice(0, -1)}ов`;
    const rank = UKRAINIAN_RANKS[rankIndex(params)];
    if (rank.endsWith('а')) return `${suit}${feminine} ${rank.slice(0, -1)}${noun}`;
    return `${suit}${masculine} ${grammaticalCase === 'nominative' ? rank : `${rank}а`.replace('ьа', 'я')}`;
  };
