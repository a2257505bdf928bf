import { expect, it } from 'vitest';
import { PHONE, pointOn, swipe, usePages, withSettings } from '../support/pages.js';
import { slow } from '../support/long.js';

const { play } = usePages();
const still = { viewport: PHONE, before: withSettings({ motion: 'off' }) };

slow('a whole game is won with a finger', async () => {
  const page = await play('deal="1" lang="uk"', still);
  for (const { from, to, count } of (await page.evaluate('game.solve()')).moves) {
    const { columns, cells } = await page.evaluate('game.position');
    const card = from >= 'a' ? cells['abcd'.indexOf(from)] : columns[from - 1].at(-count);
    await swipe(page, await pointOn(page, `[data-card="${card}"]`), await pointOn(page, `[data-pile="${to}"]`));
  }
  expect(await page.evaluate('game.won')).toBe(true);
});

it('a double tap plays one card', async () => {
  const page = await play('deal="1"', still);
  const point = await pointOn(page, '[data-card="6S"]');
  await page.touchscreen.tap(...point);
  await page.touchscreen.tap(...point);
  expect(await page.evaluate('game.position.cells')).toEqual(['6S', null, null, null]);
});

it('a tap on Undo counts straight after a card is flung', async () => {
  const page = await play('deal="1"', still);
  const [[x, y], [toX, toY]] = [await pointOn(page, '[data-card="TC"]'), await pointOn(page, '[data-pile="a"]')];
  const undo = await pointOn(page, '.tool.undo');
  const touch = await page.touchscreen.touchStart(x, y);
  for (let step = 1; step <= 8; step++) await touch.move(x + ((toX - x) * step) / 8, y + ((toY - y) * step) / 8);
  await touch.end();
  expect(await page.evaluate('game.moveCount')).toBe(1);
  await page.touchscreen.tap(...undo);
  await page.waitForFunction('game.canRedo');
});

it('dragging a card never scrolls the page, and a swipe on bare table does', async () => {
  const page = await play('deal="1"', { ...still, after: '<div style="height:2000px"></div>' });
  const [x, y] = await pointOn(page, '[data-card="6S"]');
  await swipe(page, [x, y], [x, 30]);
  expect(await page.evaluate('[scrollY, game.moveCount]')).toEqual([0, 1]);
  await swipe(page, [180, 420], [180, 200]);
  await page.waitForFunction('scrollY > 0');
});

it('a drag from a foundation does not scroll the page', async () => {
  const page = await play('deal="1"', { ...still, after: '<div style="height:2000px"></div>' });
  await page.evaluate('game.solve().then(({ moves }) => moves.slice(0, 25).forEach((move) => game.move(move)))');
  await page.evaluate('scrollTo(0, 10)');
  const [x, y] = await pointOn(page, '.home');
  await swipe(page, [x, y], [x, 300]);
  expect(await page.evaluate('scrollY')).toBe(10);
});

slow(
  'lifting a card lays out only the picture under it, and carrying it past a tick of the clock nothing',
  async () => {
    const page = await play('deal="1"', { viewport: PHONE });
    const layouts = async () => (await page.metrics()).LayoutCount;
    const [x, y] = await pointOn(page, '[data-card="6S"]');
    const first = await layouts();
    const touch = await page.touchscreen.touchStart(x, y);
    await touch.move(x, y - 30);
    await page.waitForFunction('game.shadowRoot.querySelector(".target")');
    await touch.move(x, 40);
    expect(await layouts()).toBe(first + 1);
    await touch.end();

    const [nextX, nextY] = await pointOn(page, '[data-card="9C"]');
    const next = await page.touchscreen.touchStart(nextX, nextY);
    await next.move(nextX, nextY + 30);
    await page.waitForFunction('game.shadowRoot.querySelector(".target")');
    await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
    const second = await layouts();
    await page.waitForFunction(`game.elapsed > ${(await page.evaluate('game.elapsed')) + 1200}`);
    expect(await layouts()).toBe(second);
    await next.end();
    await page.waitForFunction('!game.shadowRoot.querySelector("[role=timer]").textContent.includes("0:00")');
  },
);
