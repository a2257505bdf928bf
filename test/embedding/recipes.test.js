import { expect, it } from 'vitest';
import { example } from '../support/docs.js';
import { usePages, waitFor } from '../support/pages.js';

const { visit } = usePages();

const host = (html) =>
  visit(`/page?${new URLSearchParams({ html: `<script src="/files/freecell-game.js"></script>${html}` })}`);

it('the docs’ recipe holds each new deal but the first until the advertisement is over', async () => {
  const own = '<script>ads = []; showAdvertisement = () => new Promise((resolve) => ads.push(resolve))</script>';
  const page = await host(own + example('embedding.md', 'An advertisement between deals'));
  const first = await page.evaluate('game.deal');
  await page.click('pierce/.tool.newGame');
  await waitFor(page, 'dialog');
  await page.click('pierce/dialog .main');
  await page.mouse.click(300, 300);
  expect(await page.evaluate(`[ads.length, game.paused, game.deal === ${first}]`)).toEqual([1, true, false]);
  await page.evaluate('ads[0]()');
  await page.waitForFunction('!game.paused && !game.inert');
  await page.evaluate('game.restart()');
  expect(await page.evaluate('ads.length')).toBe(1);
});

it('the docs’ leaderboard sends a win of its date, and then offers only that deal', async () => {
  const own = '<script>sent = []; fetch = (_, { body }) => sent.push(JSON.parse(body))</script>';
  const page = await host(own + example('embedding.md', 'A daily leaderboard').replace(' no-hints', ' id="game"'));
  await page.evaluate('game.solve().then(({ moves }) => moves.forEach((move) => game.move(move)))');
  expect(await page.evaluate('sent')).toEqual([{ daily: '2026-12-25', state: await page.evaluate('game.state') }]);
  await page.locator('pierce/.win .main').click();
  expect(await page.evaluate('[game.deal, game.moveCount]')).toEqual([69762, 0]);
});
