import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { NAMES } from '../../tools/build/games.ts';
import { pointOn, usePages, waitFor } from '../support/pages.js';

const { play, visit, origin } = usePages();
const scripts = (page) => page.requests.flatMap((url) => /^[^?]*\/freecell-([a-z]+)/.exec(url)?.[1] ?? []);
const sizeOf = (file) => gzipSync(readFileSync(`dist/${file}`)).length;

it('downloads one file to play and then the court figures, the solver only for the first hint, and nothing from elsewhere', async () => {
  const page = await play('deal="1"');
  await page.mouse.click(...(await pointOn(page, '[data-card="6S"]')));
  await page.keyboard.type('20z');
  await waitFor(page, '#figure-KH');
  expect([await page.evaluate('game.moveCount'), scripts(page).sort()]).toEqual([1, ['courts', 'game']]);
  await page.evaluate('game.hint()');
  expect(scripts(page).sort()).toEqual(['courts', 'game', 'solver']);
  expect(page.requests.filter((url) => !/\/(files|page|watch)\b/.test(url))).toEqual([]);
});

it('has a screenshot reader of at most 300 kB', () => {
  expect(sizeOf(readdirSync('dist').find((file) => file.includes('-screenshot-')))).toBeLessThanOrEqual(300_000);
});

/** For each game: a card that a tap plays, keys that make a second move, and a card that is refused. */
const OPENINGS = {
  freecell: { tapped: '1-6', keys: '20', refused: '3-0', why: 'This card is covered' },
  klondike: { tapped: '6-5', keys: 'd', refused: '7-0', why: 'This card is face down' },
  spider: { tapped: '10-5', keys: 'd', refused: '1-0', why: 'This card is face down' },
};

const OTHER_LANGUAGES = readdirSync('dist/locales').length - 1;

describe.each(NAMES)('%s', (name) => {
  const files = readdirSync('dist').filter((file) => file.startsWith(name));

  // The ceilings are alarms. If clear code passes one, raise it.
  it('is at most 8 files beside its languages, each within its ceiling', () => {
    expect(files.length).toBeLessThanOrEqual(8 + OTHER_LANGUAGES);
    expect(sizeOf(`${name}-game.js`)).toBeLessThanOrEqual(80_000);
    expect(sizeOf(files.find((file) => file.includes('-solver-')))).toBeLessThanOrEqual(60_000);
    expect(sizeOf(`standalone/${name}-game.js`)).toBeLessThanOrEqual(200_000 + 12_000 * OTHER_LANGUAGES);
  });

  it('leaves the move list, the texts of the dialogs and the screenshot reader out of its first download', () => {
    const [first, standalone] = [`dist/${name}-game.js`, `dist/standalone/${name}-game.js`].map((file) =>
      readFileSync(file, 'utf8'),
    );
    for (const piece of ['class="reel"', 'Restore from a file'])
      expect([first.includes(piece), standalone.includes(piece)]).toEqual([false, true]);
    for (const script of [first, standalone]) expect(script.includes('unpackWeights')).toBe(false);
  });

  it('has no chunk that needs another', () => {
    const imports = files
      .filter((file) => file !== `${name}-game.js`)
      .map((file) => readFileSync(`dist/${file}`, 'utf8').match(new RegExp(`\\./${name}-[\\w-]+`, 'g')) ?? []);
    expect(new Set(imports.flat())).toEqual(new Set([`./${name}-game`]));
  });

  it('with every chunk blocked, plays by pointer and keys, words its refusals, and stays paused through a reload', async () => {
    const { tapped, keys, refused, why } = OPENINGS[name];
    const html = `<script src="/clock.js"></script><script src="/files/failing:${name}/${name}-game.js"></script><${name}-game id="game" deal="1"></${name}-game>`;
    const before = (page) => page.goto(`${origin()}/down?id=${name}&now=true`);
    const page = await visit(`/page?${new URLSearchParams({ html })}`, { before });
    await page.mouse.click(...(await pointOn(page, `[data-at="${tapped}"]`)));
    await page.keyboard.type(keys);
    expect(await page.evaluate('game.moveCount')).toBe(2);
    await page.mouse.click(...(await pointOn(page, `[data-at="${refused}"]`)));
    expect(await page.$eval('pierce/[part=notice]', ({ innerText }) => innerText)).toContain(why);

    await page.keyboard.press('p');
    const elapsed = await page.evaluate('game.elapsed');
    await page.evaluateOnNewDocument(
      `addEventListener('deal', () => (window.shown = getComputedStyle(game.shadowRoot.querySelector('.card')).visibility))`,
    );
    await page.reload();
    expect(await page.evaluate('clock.jump(60_000); [game.paused, shown, game.elapsed]')).toEqual([
      true,
      'hidden',
      elapsed,
    ]);
    await page.click('pierce/.cover');
    expect(await page.evaluate('[game.paused, game.shadowRoot.querySelector("#K")]')).toEqual([false, null]);
  });
});
