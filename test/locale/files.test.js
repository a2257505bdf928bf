import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sectionsOf, textsIn } from '../../src/locale/language-file.ts';
import { translator } from '../../src/locale/translate.ts';
import { FILES, textsOf } from '../../tools/build/texts.ts';
import { DECK } from '../support/positions.js';

const GAMES = ['freecell', 'klondike', 'spider'];
const PLURAL = /_(?:zero|one|two|few|many|other)$/;

const entriesOf = (file) =>
  Object.entries(file).flatMap(([section, texts]) =>
    Object.entries(texts).map(([key, text]) => [`${section}.${key}`, text]),
  );
const namesIn = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort();

it.each(Object.keys(FILES))('%s has every key, plural form and placeholder, and no other', (tag) => {
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const english = Object.fromEntries(entriesOf(FILES.en));
  const wanted = Object.keys(english).flatMap((key) =>
    PLURAL.test(key) ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : key,
  );
  const own = entriesOf(FILES[tag]);
  expect(own.map(([key]) => key).sort()).toEqual([...new Set(wanted)].sort());
  for (const [key, text] of own) {
    const names = namesIn(english[key.replace(PLURAL, '_other')]);
    // A plural form may spell its number out.
    const isOptional = (name) => PLURAL.test(key) && name === 'n';
    expect(
      namesIn(text).filter((name) => !isOptional(name)),
      key,
    ).toEqual(names.filter((name) => !isOptional(name)));
  }
});

it('uses a text of the dialogs only in code that is downloaded with them', () => {
  const keys = Object.keys(textsIn(FILES.en, ['dialogs']));
  const usedIn = (files) =>
    files.flatMap(
      (file) => readFileSync(`src/${file}`, 'utf8').match(/(?<=\b(?:t|wording|action|say)\(')[\w-]+/g) ?? [],
    );
  const all = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const isLater = (file) => /^(?:editor|site|panels(?!.win))/.test(file);
  expect(usedIn(all.filter(isLater))).toContain('backupNote');
  expect(usedIn(all.filter((file) => !isLater(file))).filter((key) => keys.includes(key))).toEqual([]);
});

it.each(Object.keys(FILES))('in %s every game says the same from its download as from the file', (tag) => {
  for (const game of GAMES) {
    const download = textsOf(game)[tag];
    const [small, whole] = [download, textsIn(FILES[tag], sectionsOf(game))].map((texts) =>
      translator(tag, [{ [tag]: texts }]),
    );
    const said = (t) => [
      ...Object.keys(download).flatMap((key) => [1, 2, 5].map((n) => t(key, { n, value: 'QS', card: '9H' }))),
      ...['name', 'object', 'of'].flatMap((key) => DECK.map((value) => t(key, { value }))),
    ];
    expect(said(small)).toEqual(said(whole));
    for (const [, inner] of JSON.stringify(download).matchAll(/\{\w+:(\w+)\}/g)) expect(download).toHaveProperty(inner);
  }
});
