/* The element's life on a page: what it downloads, what outlasts a reload, and what it leaves behind. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { pointOn, usePages, withSettings } from '../support/pages.js';

const { play, visit } = usePages();
const moveBy = (page, text) => page.evaluate(`game.move({ from: '${text[0]}', to: '${text[1]}', count: 1 })`);
const scripts = (page) => page.requests.flatMap((url) => /^[^?]*\/freecell-([a-z]+)/.exec(url)?.[1] ?? []);

it('downloads one file to play and then the keys and the court figures, the solver only for the first hint, and nothing from elsewhere', async () => {
  const page = await play('deal="1"');
  await page.mouse.click(...(await pointOn(page, '[data-card="6S"]')));
  await page.keyboard.type('20z');
  await page.waitForNetworkIdle();
  expect([await page.evaluate('game.moveCount'), scripts(page).sort()]).toEqual([
    1,
    ['extras', 'game', 'handling', 'sheet', 'win'],
  ]);
  await page.evaluate('game.hint()');
  expect(scripts(page)).toContain('solver');
  expect(page.requests.filter((url) => !/\/(files|page|watch)\b/.test(url))).toEqual([]);
});

it('the first hint downloads at most 20 kB', async () => {
  const page = await play('deal="1"');
  await page.waitForNetworkIdle();
  page.requests.length = 0;
  await page.evaluate('game.hint().then(() => game.updateComplete)');
  const sizes = page.requests.map((url) => gzipSync(readFileSync(`dist/${url.split('/').at(-1)}`)).length);
  expect(scripts(page)).toContain('solver');
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(20_000);
});

it('plays and hints from a file, on a page of two lines', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'freecell-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'index.html');
  writeFileSync(
    file,
    `<script src="${pathToFileURL('dist/freecell-game.js')}"></script>\n<freecell-game deal="1" lang="uk"></freecell-game>`,
  );
  const page = await visit(pathToFileURL(file));
  expect(await page.$eval('freecell-game', (game) => game.hint())).toMatchObject({ status: 'winnable' });
  expect(await page.$eval('pierce/[part=status]', ({ textContent }) => textContent)).toContain(
    'Можна перенести 5 карт',
  );
});

it('a reload keeps the position, the time, undo and redo', async () => {
  const page = await play('');
  for (const text of ['1a', '2b', '3c']) await moveBy(page, text);
  await page.evaluate('game.undo()');
  await page.waitForFunction('game.elapsed > 300');
  const state = await page.evaluate('game.state');
  await page.reload();
  expect(await page.evaluate('[game.state, game.elapsed > 300, game.redo(), game.undo()]')).toEqual([
    state,
    true,
    true,
    true,
  ]);
});

it('closing during the last cascade is a win, and two tabs add up', async () => {
  const [first, second] = [await play('deal="1"'), await play('deal="2"')];
  await moveBy(second, '1a');
  await first.evaluate('game.solve().then(({ moves }) => moves.forEach((move) => game.move(move)))');
  await first.close();
  await moveBy(second, '2b');
  await second.reload();
  expect(await second.evaluate('game.moveCount')).toBe(2);
  expect(JSON.parse(await second.evaluate('localStorage["freecell-game:statistics:4"]'))).toMatchObject({
    played: 2,
    won: 1,
  });
});

it('once removed, it stops its clock and its search, and is collected', async () => {
  const page = await play('deal="6825625742"');
  await moveBy(page, '1a');
  const status = await page.evaluate(async () => {
    const game = document.querySelector('freecell-game');
    await game.openDialog('settings');
    await game.solve({ nodeLimit: 1 });
    const hint = game.hint();
    await new Promise((resolve) => setTimeout(resolve, 30));
    game.remove();
    return (await hint).status;
  });
  expect(status).toBe('cancelled');
  // A fresh page has no handles of the test's own on the element.
  await page.reload();
  await page.evaluate(`(async () => {
    const game = document.body.appendChild(document.createElement('freecell-game'));
    game.move((await game.hint()).move);
    await game.openDialog('help');
    game.remove();
    window.removed = new WeakRef(game);
  })()`);
  const session = await page.createCDPSession();
  await expect
    .poll(
      async () => {
        await session.send('HeapProfiler.collectGarbage');
        return page.evaluate('removed.deref() === undefined');
      },
      { timeout: 20_000 },
    )
    .toBe(true);
});

it('letter keys work on a Ukrainian layout', async () => {
  const page = await play('deal="1"');
  await moveBy(page, '1a');
  await page.keyboard.press('Tab');
  const session = await page.createCDPSession();
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'я', code: 'KeyZ' });
  expect(await page.evaluate('game.moveCount')).toBe(0);
});

it('is silent until sound is turned on', async () => {
  const tones = async (settings) => {
    const page = await play('deal="1"', { before: withSettings(settings) });
    await page.evaluate(
      'window.tones = 0; OscillatorNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => {}',
    );
    await page.keyboard.press('Tab');
    await page.keyboard.type('10');
    await page.waitForNetworkIdle();
    return page.evaluate('tones');
  };
  expect([await tones({}), await tones({ sound: true })]).toEqual([0, 1]);
});

it('goes to full screen', async () => {
  const page = await play('deal="1" style="height:500px"');
  await page.locator('pierce/.tool.fullScreen').click();
  await page.waitForFunction('game.matches(":fullscreen") && game.offsetHeight === innerHeight');
});
