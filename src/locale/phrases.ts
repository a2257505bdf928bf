import { type Card, rankOf } from '../core/cards.js';
import { mondayOf } from '../core/dates.js';
import type { Labels } from '../core/engine.js';
import type { MovesAndTime } from '../core/moves-and-time.js';
import type { T } from './translate.js';

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `3:07`, or `1:03:07` from an hour on. */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export const sayCard = (t: T, card: Card): string => t('name', { value: card });

/** One card by its name, a run by its ends. */
export const sayRun = (t: T, cards: readonly Card[]): string =>
  cards.length > 1
    ? t('run', { n: cards.length, first: cards[0], last: cards[cards.length - 1] })
    : sayCard(t, cards[0]);

/** Cards from the deepest up, with each run told by its ends. */
export function sayRuns(t: T, cards: readonly Card[], joins: (card: Card, base: Card) => boolean): string[] {
  const runs: Card[][] = [];
  cards.forEach((card, index) => {
    if (index && joins(card, cards[index - 1])) runs[runs.length - 1].push(card);
    else runs.push([card]);
  });
  return runs.map((run) => sayRun(t, run));
}

export const sayDeal = (t: T, deal: number | null): string => (deal ? t('deal', { n: deal }) : t('ownBoard'));

export const formatDate = (t: T, date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(t.language, { ...options, timeZone: 'UTC', calendar: 'gregory' });

/** From 1 for Monday to 7 for Sunday. TypeScript has no type for it yet, and Firefox does not have it. */
type WeekLocale = Intl.Locale & { getWeekInfo?(): { firstDay: number }; weekInfo?: { firstDay: number } };

/** The first day of a day's week. The browser's own region decides, if it is set to the game's language. */
export function weekStartOf({ language }: T, day: number): number {
  const own = navigator.languages?.find((tag) => tag.startsWith(`${language}-`));
  const locale = new Intl.Locale(own ?? language) as WeekLocale;
  const afterMonday = ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
  return mondayOf(day - afterMonday) + afterMonday;
}

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** A daily deal by its date, and any other by its number and the difficulty that it was dealt at. */
export function sayGame(t: T, deal: number | null, { daily, difficulty }: Labels): string {
  const level = DIFFICULTIES.find((each) => each === difficulty);
  if (!daily) return level ? `${sayDeal(t, deal)} · ${t(level)}` : sayDeal(t, deal);
  return t('dailyOf', { date: formatDate(t, daily, { day: 'numeric', month: 'short' }) });
}

export const sayMovesAndTime = (t: T, { moveCount, elapsed }: MovesAndTime): string =>
  t('result', { n: moveCount, time: formatTime(elapsed) });

/** Adds to a text about a score that it was made with help, if it was. */
export const markHelp = (t: T, text: string, { assisted }: MovesAndTime): string =>
  assisted ? t('helped', { text }) : text;

/** Why a win is not wholly the player's own. */
export const sayCaveats = (t: T, { assisted, imported }: { assisted: boolean; imported: boolean }): string[] => [
  ...(assisted ? [t('assisted')] : []),
  ...(imported ? [t('fromImport')] : []),
];

/** What stands for a card's rank in its corner. */
export function letterOf(t: T, card: Card): string {
  const rank = rankOf(card);
  return rank > 1 && rank <= 10 ? String(rank) : t('letter', { value: card });
}
