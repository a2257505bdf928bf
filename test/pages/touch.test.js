import { expect, it } from 'vitest';
import { PHONE, pointOn, swipe, usePages, withSettings } from '../support/pages.js';

const { play } = usePages();
const still = { viewport: PHONE, before: withSettings({ motion: 'off' }) };

it('a whole game is won with a finger', async () => {
  const page = await play('deal="1" lang="uk"', still);
  for (const { from, to, count } of (await page.evaluate('game.solve()')).moves) {
    const { columns, cells } = await page.evaluate('game.position');
    const card = from >= 'a' ? cells['abcd'.indexOf(from)] : columns[from - 1].at(-count);
    await swipe(page, await pointOn(page, `[data-card="${card}"]`), await pointOn(page, `[data-pile="${to}"]`));
  }
  expect(await page.evaluate('game.won')).toBe(true);
});

it('P5: a double tap plays one card', async () => {
  const page = await play('deal="1"', still);
  const point = await pointOn(page, '[data-card="6S"]');
  await page.touchscreen.tap(...point);
  await page.touchscreen.tap(...point);
  expect(await page.evaluate('game.position.cells')).toEqual(['6S', null, null, null]);
});

it('P13: dragging a card never scrolls the page, and a swipe on bare table does', async () => {
  const page = await play('deal="1"', { ...still, after: '<div style="height:2000px"></div>' });
  const [x, y] = await pointOn(page, '[data-card="6S"]');
  await swipe(page, [x, y], [x, 30]);
  expect(await page.evaluate('[scrollY, game.moveCount]')).toEqual([0, 1]);
  await swipe(page, [180, 420], [180, 200]);
  await page.waitForFunction('scrollY > 0');
});
