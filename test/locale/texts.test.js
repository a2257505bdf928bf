import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GUIDE } from '../../src/games/freecell/texts/guide.ts';
import { matchLanguage } from '../../src/locale/language.ts';
import { formatTime } from '../../src/locale/phrases.ts';

import { translator } from '../../src/locale/translate.ts';
import { FILES } from '../../tools/build/texts.ts';
import { runs } from '../support/arbitraries.js';
import { DECK } from '../support/positions.js';
import { TEXTS } from '../support/texts.js';
import fc from 'fast-check';

const KNOWN = ['en', 'uk'];
const ukrainian = translator('uk', [TEXTS]);

it('every key that has been released is still there, or the changelog names it', () => {
  const gone = JSON.parse(readFileSync('test/fixtures/message-keys.json', 'utf8')).filter((key) => !(key in TEXTS.en));
  expect(gone.filter((key) => !readFileSync('CHANGELOG.md', 'utf8').includes(`\`${key}\``))).toEqual([]);
});

it.each(Object.keys(TEXTS))('the file of %s is plain data, with the same keys and placeholders as English', (tag) => {
  const texts = JSON.parse(readFileSync(`dist/messages/${tag}.json`, 'utf8'))[tag];
  const placeholders = (message) => [...new Set(JSON.stringify(message).match(/(?<=\{)\w+/g))].sort();
  expect([texts, Object.keys(texts)]).toEqual([TEXTS[tag], Object.keys(TEXTS.en)]);
  for (const key of Object.keys(TEXTS.en)) expect(placeholders(texts[key]), key).toEqual(placeholders(TEXTS.en[key]));
  const t = translator(tag, [{ [tag]: texts }]);
  for (const key of ['name', 'object', 'of']) expect(new Set(DECK.map((value) => t(key, { value }))).size).toBe(52);
});

it('the guide shows every help text', () => {
  const keys = Object.keys(TEXTS.en);
  const help = Object.keys({ ...FILES.en.help, ...FILES.en.freecellHelp }).filter((key) => !key.startsWith('lesson'));
  expect(keys.filter((key) => help.includes(key) && !JSON.stringify(GUIDE).includes(`"${key}"`))).toEqual([]);
});

it('counts cards in Ukrainian', () => {
  const texts = [1, 2, 5, 12, 21].map((n) => ukrainian('capacity', { n }).replace('Можна перенести ', ''));
  expect(texts).toEqual(['1 карту', '2 карти', '5 карт', '12 карт', '21 карту']);
});

it.each([
  ['9H', 'чирвова дев’ятка', 'чирвову дев’ятку', 'чирвової дев’ятки'],
  ['QS', 'пікова дама', 'пікову даму', 'пікової дами'],
  ['KD', 'бубновий король', 'бубнового короля', 'бубнового короля'],
  ['AC', 'трефовий туз', 'трефового туза', 'трефового туза'],
])('declines %s', (value, ...cases) => {
  expect(['name', 'object', 'of'].map((key) => ukrainian(key, { value }))).toEqual(cases);
});

it('a site’s messages win, and English fills the gaps', () => {
  const t = translator('de', [
    { de: { undo: 'Zurück', cards: { one: 'eine Karte', other: '{n} Karten' }, redo: 7 } },
    { en: TEXTS.en },
  ]);
  expect([t('undo'), t('redo'), t('capacity', { n: 1 })]).toEqual(['Zurück', 'Redo', 'You can move eine Karte']);
});

it('matches any spelling of a language, and junk never throws', () => {
  for (const tag of ['uk', 'uk-UA', 'uk_UA', 'UK', ' uk ']) expect(matchLanguage([tag], KNOWN)).toBe('uk');
  expect(matchLanguage(['fr', undefined, 'uk'], KNOWN)).toBe('uk');
  fc.assert(
    fc.property(fc.string(), (tag) => ['en', 'uk'].includes(matchLanguage([tag], KNOWN))),
    runs(300),
  );
});

it('writes times', () => {
  expect([0, 59_999, 187_000, 3_787_000].map(formatTime)).toEqual(['0:00', '0:59', '3:07', '1:03:07']);
});

it('a site’s function names the cards', () => {
  const t = translator('en', [{ en: { name: ({ value }) => `<${value}>` } }, TEXTS]);
  expect(t('uncovers', { card: '9H' })).toBe('Uncovers the <9H>.');
});
