import type { Engine } from '../core/engine.js';
import { excerpt, FreecellError } from '../core/errors.js';

/* Finds the variant, or any other rule, that a text names. */

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four'];
const NUMBER = `\\b(\\d|${NUMBER_WORDS.join('|')})\\b`;

/** Matches what looks like a rule: a stock term beside a number ("turn 3", "2 redeals"), or a line ending like "name: 2". */
const RULE = new RegExp(
  [
    `\\b(?:turn|flip|re-?deals?|pass(?:es)?|recycles?)\\W{1,3}${NUMBER}`,
    `${NUMBER}\\W(?:cards?|re-?deals?|pass(?:es)?|recycles?)\\b`,
    `${NUMBER}\\W(?:kart|карт)|\\bthrees\\b`,
    '\\p{L} ?[:=] ?[0-4]$',
  ].join('|'),
  'iu',
);

/**
 * The variant that a text names: in our own format ("Draw: 3"), in prose ("two suits"), in a URL ("cells=2"), or in a
 * shared message in any language ("(…: 2)").
 */
export function variantNamedIn({ variantName }: Engine, text: string): number | undefined {
  const name = `${variantName.replace(/s$/, '')}s?`;
  const notes = [
    `(?<!free ?)${name}[- :=,;"\\t]{0,4}(\\d|${NUMBER_WORDS.join('|')})\\b`,
    `(?<![#№] ?)${NUMBER}[- ](?:card |free ?)?${name}\\b`,
    '\\p{L}: (\\d)\\)',
    // The flag of ShootMe's Klondike solver.
    '/DC (\\d)',
  ];
  const number = new RegExp(notes.join('|'), 'iu').exec(text)?.slice(1).find(Boolean)?.toLowerCase();
  if (!number) return undefined;
  return NUMBER_WORDS.includes(number) ? NUMBER_WORDS.indexOf(number) : Number(number);
}

/** Throws if a title or a comment seems to set a rule, but names no variant that we recognise. */
export function checkTitle(engine: Engine, title: string, line: number): void {
  if (!RULE.test(title.trim()) || variantNamedIn(engine, title) !== undefined) return;
  const text = excerpt(title.trim());
  throw new FreecellError('unknown-rule', `"${text}" may change the rules, and is not understood.`, { text, line });
}
