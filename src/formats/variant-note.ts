import type { Engine } from '../core/engine.js';
import { excerpt, FreecellError } from '../core/errors.js';

/* What a text says of the rules that its game is played by. */

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four'];
const NUMBER = `\\b(\\d|${NUMBER_WORDS.join('|')})\\b`;

/** Words for a rule of the stock, beside a number; or any line that ends as a setting does. */
const RULE = new RegExp(
  [
    `\\b(?:turn|flip|re-?deals?|pass(?:es)?|recycles?)\\W{1,3}${NUMBER}`,
    `${NUMBER}\\W(?:cards?|re-?deals?|pass(?:es)?|recycles?)\\b`,
    `${NUMBER}\\W(?:kart|карт)|\\bthrees\\b`,
    '\\p{L} ?[:=] ?[0-4]$',
  ].join('|'),
  'iu',
);

/** The variant that a text names: as we write it, as people do, as an address does, or as a shared message does in any language. */
export function variantNamedIn({ variantName }: Engine, text: string): number | undefined {
  const name = `${variantName.replace(/s$/, '')}s?`;
  const notes = [
    `(?<!free ?)${name}[- :=,;"\\t]{0,4}(\\d|${NUMBER_WORDS.join('|')})\\b`,
    `(?<![#№] ?)${NUMBER}[- ](?:card |free ?)?${name}\\b`,
    '\\p{L}: (\\d)\\)',
  ];
  const number = new RegExp(notes.join('|'), 'iu').exec(text)?.slice(1).find(Boolean)?.toLowerCase();
  if (!number) return undefined;
  return NUMBER_WORDS.includes(number) ? NUMBER_WORDS.indexOf(number) : Number(number);
}

/** Throws for a title or a comment that seems to set a rule, but not in words that we know. */
export function checkTitle(engine: Engine, title: string, line: number): void {
  if (!RULE.test(title.trim()) || variantNamedIn(engine, title) !== undefined) return;
  const text = excerpt(title.trim());
  throw new FreecellError('unknown-rule', `"${text}" may change the rules, and is not understood.`, { text, line });
}
