import fc from 'fast-check';
import { expect, it } from 'vitest';
import { COACH } from '../../src/locale/coach.ts';
import { coreTranslator } from '../../src/locale/core.ts';
import { DIALOGS } from '../../src/locale/dialogs.ts';
import { en } from '../../src/locale/en.ts';
import { EXCHANGE } from '../../src/locale/exchange.ts';
import { FAULTS } from '../../src/locale/faults.ts';
import { GUIDE, HELP } from '../../src/locale/guide.ts';
import { matchLanguage } from '../../src/locale/language.ts';
import { PLAYBACK } from '../../src/locale/playback.ts';
import { REVIEW } from '../../src/locale/review.ts';
import { formatTime } from '../../src/locale/translate.ts';
import { uk } from '../../src/locale/uk.ts';
import { runs } from '../support/arbitraries.js';

const CATALOGS = [{ en, uk }, COACH, DIALOGS, EXCHANGE, FAULTS, HELP, PLAYBACK, REVIEW];
const ukrainian = coreTranslator('uk');

it('no key is in two catalogs, where one would hide the other', () => {
  const keys = CATALOGS.flatMap((catalog) => Object.keys(catalog.en));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

it('both languages use the same placeholders', () => {
  const placeholders = (message) => [...new Set(JSON.stringify(message)?.match(/(?<=\{)\w+/g))].sort();
  for (const catalog of CATALOGS) {
    for (const key of Object.keys(catalog.en).filter((name) => typeof catalog.uk[name] !== 'function')) {
      expect(placeholders(catalog.uk[key]), key).toEqual(placeholders(catalog.en[key]));
    }
  }
});

it('the guide shows every help text', () => {
  expect(Object.keys(HELP.en).filter((key) => !JSON.stringify(GUIDE).includes(`"${key}"`))).toEqual([]);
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
  const t = coreTranslator('de', {
    de: { undo: 'Zurück', cards: { one: 'eine Karte', other: '{n} Karten' }, redo: 7 },
  });
  expect([t('undo'), t('redo'), t('capacity', { n: 1 })]).toEqual(['Zurück', 'Redo', 'You can move eine Karte']);
});

it('E14: matches any spelling of a language, and junk never throws', () => {
  for (const tag of ['uk', 'uk-UA', 'uk_UA', 'UK', ' uk ']) expect(matchLanguage([tag], {})).toBe('uk');
  expect(matchLanguage(['fr', undefined, 'uk'], {})).toBe('uk');
  fc.assert(
    fc.property(fc.string(), (tag) => ['en', 'uk'].includes(matchLanguage([tag], {}))),
    runs(300),
  );
});

it('writes times', () => {
  expect([0, 59_999, 187_000, 3_787_000].map(formatTime)).toEqual(['0:00', '0:59', '3:07', '1:03:07']);
});
