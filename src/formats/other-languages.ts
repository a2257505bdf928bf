/* Rewrites a board's labels and ranks from any of our languages into those that the reader knows. Their words come from locales/. */
import { LABELS, RANK_LETTERS } from './generated/words.js';

/** Some programs write the courts as numbers. */
const RANKS: Readonly<Record<string, string>> = { 11: 'J', 12: 'Q', 13: 'K', ...RANK_LETTERS };
const LETTERS = Object.keys(RANKS).filter((rank) => rank.length === 1);
/** A letter counts only before a suit's symbol, since `D` is also a suit. */
const RANK = new RegExp(
  `(?<![\\p{L}\\d])(?:[${LETTERS.join('')}](?=[♠-♧])|1[1-3](?=[♠-♧]|[CDHS](?![\\p{L}\\d])))`,
  'giu',
);
/** The words at the start of a line, up to a colon or a pile's number. French puts a space before its colon. */
const LABEL = /^(\s{0,40})(\p{L}[\p{L} ]{0,40}?)\s?(\d{0,2})\s?:/u;

/** Each rank keeps its width, since gaps may be told by alignment. */
const inOwnRanks = (line: string): string =>
  line.replace(RANK, (rank) => RANKS[rank.toUpperCase()].padStart(rank.length));

/** A text has the labels of one language, since they disagree: a talon is the stock in English, and the waste in French. */
function inOwnLabels(lines: readonly string[]): string[] {
  const found = lines.flatMap((line) => LABEL.exec(line)?.[2].toLowerCase() ?? []);
  const [english] = LABELS;
  const countIn = (labels: object): number =>
    found.filter((label) => Object.hasOwn(labels, label) && !Object.hasOwn(english, label)).length;
  const labels = LABELS.reduce((best, each) => (countIn(each) > countIn(best) ? each : best));
  const translate = (whole: string, indent: string, label: string, number: string): string =>
    Object.hasOwn(labels, label.toLowerCase()) ? `${indent}${labels[label.toLowerCase()]}${number}:` : whole;
  return lines.map((line) => line.replace(LABEL, translate));
}

export const inOwnWords = (lines: readonly string[]): string[] => inOwnLabels(lines).map(inOwnRanks);
