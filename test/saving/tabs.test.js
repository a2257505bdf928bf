/* Which game is on the table after a reload, Back, a link or a second tab. */
import { expect, it } from 'vitest';
import { usePages, waitFor } from '../support/pages.js';
import { move } from '../support/positions.js';
import { slow } from '../support/long.js';

const { play, visit } = usePages();

const moveBy = (page, ...moves) =>
  page.evaluate((list) => list.forEach((each) => window.game.move(each)), moves.map(move));
const shown = (page) => page.evaluate('game.updateComplete.then(() => [game.deal, game.moveCount])');
const press = (page, label) => page.locator(`freecell-game >>> button::-p-text(${label})`).click();
const showsSoon = (page, expected) => expect.poll(() => shown(page), { timeout: 5000 }).toEqual(expected);

slow('a link is followed once: a reload, and Back from a heading, keep the moves', async () => {
  const page = await visit('/?deal=617#freecell=v1-4-617');
  await moveBy(page, '1a', '2b', '3c');
  await page.reload();
  expect(await shown(page)).toEqual([617, 3]);
  await page.evaluate('location.hash = "guide"');
  await moveBy(page, '4d');
  await page.goBack();
  await page.reload();
  expect(await shown(page)).toEqual([617, 4]);
  expect(await page.evaluate('game.elapsed > 0 && game.undo()')).toBe(true);
});

slow.each([
  ['a plain page', () => play('shareable deal="1"')],
  ['the demo', () => visit('/?deal=1')],
])('on %s, Back and Forward cross a link with both games whole', async (_, open) => {
  const page = await open();
  await moveBy(page, '1a');
  await page.evaluate('location.hash = "freecell=v1-4-617"');
  await showsSoon(page, [617, 0]);
  await moveBy(page, '1a', '2b');
  await page.goBack();
  await showsSoon(page, [1, 1]);
  await page.goForward();
  await showsSoon(page, [617, 2]);
});

it('a link to an earlier move shows that move, and offers the saved game', async () => {
  await moveBy(await visit('/?deal=1'), '1a', '2b', '3c');
  const page = await visit('/#freecell=v1-4-1-AI');
  expect(await shown(page)).toEqual([1, 1]);
  await press(page, 'Continue');
  expect(await shown(page)).toEqual([1, 3]);
});

slow('each tab reloads to its own game, and a won one keeps its review', async () => {
  const first = await play('');
  await first.evaluate('game.newGame(1); game.solve().then(({ moves }) => moves.forEach((move) => game.move(move)))');
  const second = await play('');
  await second.evaluate('game.newGame(2)');
  await moveBy(second, '1a');
  await first.bringToFront();
  await first.reload();
  await press(first, 'Review');
  await waitFor(first, '.timeline');
  expect(await first.evaluate('[game.deal, game.won]')).toEqual([1, true]);
});

it('a pause outlasts a reload, and its end does too', async () => {
  const page = await play('deal="1"');
  await moveBy(page, '1a');
  await page.keyboard.press('Tab');
  await page.keyboard.press('p');
  await waitFor(page, '.cover');
  await page.reload();
  await (await waitFor(page, '.cover')).click();
  await page.reload();
  await waitFor(page, '.card');
  expect(await page.evaluate('game.paused')).toBe(false);
});

it('two games on a page each reload to their own', async () => {
  const page = await play('', { after: '<freecell-game></freecell-game>' });
  const deals = () => page.$$eval('freecell-game', (games) => games.map(({ deal }) => deal));
  await page.$$eval('freecell-game', (games) => games.forEach((game, index) => game.newGame(index + 1)));
  await page.reload();
  expect(await deals()).toEqual([1, 2]);
});

it('a page’s deal offers the way back, and Daily deal resumes', async () => {
  const page = await play('deal="1"');
  const daily = async () => {
    await page.evaluate('game.openDialog("newGame")');
    await page.focus('pierce/dialog .row button');
    await page.keyboard.press('Enter');
  };
  await daily();
  await moveBy(page, '1a');
  const today = await shown(page);
  await daily();
  expect(await shown(page)).toEqual(today);
  await page.reload();
  expect(await shown(page)).toEqual([1, 0]);
  await press(page, 'Return to it');
  expect(await shown(page)).toEqual(today);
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

slow('in the demo, the game’s own link in the header shows the game last played', async () => {
  const page = await visit('/');
  await page.evaluate('game.newGame(11); game.newGame(12)');
  await moveBy(page, '1a', '2b');
  await Promise.all([page.waitForNavigation(), page.click('#games [aria-current]')]);
  expect(await shown(page)).toEqual([12, 2]);
});

it('a tab is told that its game has gone on in another, and can follow', async () => {
  const first = await play('deal="1"');
  await moveBy(first, '1a');
  await moveBy(await play('deal="1"'), '2b');
  await first.bringToFront();
  await press(first, 'Continue');
  expect(await shown(first)).toEqual([1, 2]);
});

slow.each([
  ['/', []],
  ['/#freecell=v1-4-617', ['1a', '2b']],
])('in the demo at %s, another language, Back and Forward keep the game', async (address, moves) => {
  const page = await visit(address);
  await moveBy(page, ...moves);
  const [deal] = await shown(page);
  await page.click('#languages summary');
  await Promise.all([page.waitForNavigation(), page.click('#languages [hreflang=uk]')]);
  expect(await shown(page)).toEqual([deal, moves.length]);
  await moveBy(page, '3c');
  await page.goBack();
  await showsSoon(page, [deal, moves.length + 1]);
  await page.goForward();
  await showsSoon(page, [deal, moves.length + 1]);
});

slow('in the demo, a daily opens as one in any variant, and the header leads back to it', async () => {
  const page = await visit('/klondike/?deal=daily&draw=3');
  await page.waitForFunction('location.pathname.includes("3") && window.game?.deal');
  expect(page.url()).toContain('deal=daily');
  await page.evaluate('game.move({ from: "s", to: "w", count: 3 })');
  const game = await shown(page);
  await Promise.all([page.waitForNavigation(), page.click('#games [aria-current]')]);
  await page.waitForFunction('location.pathname.includes("3") && window.game?.deal');
  expect([await shown(page), game[1]]).toEqual([game, 1]);
});
