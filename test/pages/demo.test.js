import { expect, it } from 'vitest';
import { TEXTS } from '../../src/games/freecell/texts/index.ts';
import { serve } from '../../tools/server.ts';
import { usePages } from '../support/pages.js';

const { visit } = usePages();

it('opens the deal in its address, and keeps the address up to date', async () => {
  const page = await visit('/?deal=617');
  expect(await page.evaluate('game.deal')).toBe(617);
  await page.evaluate('game.newGame(5)');
  await page.reload();
  expect(await page.evaluate('[game.deal, location.search]')).toEqual([5, '?deal=5']);
});

it('shows the guide as ordinary text, and switches language with the game', async () => {
  const page = await visit('/');
  const shown = () => page.evaluate('document.body.innerText + game.shadowRoot.textContent');
  expect(await shown()).toContain(TEXTS.en.tipKings);
  await page.click('#language');
  await page.reload();
  expect(await shown()).toContain(TEXTS.uk.tipKings);
  expect(await shown()).toContain('Нова гра');
  expect(await shown()).not.toContain(TEXTS.en.tipKings);
});

it('builds a snippet that matches its live preview, and keeps typed text as text', async () => {
  const page = await visit('/');
  const text = (id) => page.$eval(id, ({ textContent }) => textContent);
  await page.select('[name=cells]', '2');
  await page.select('[name=lang]', 'uk');
  expect(await text('#snippet')).toContain('<freecell-game deal="617" lang="uk" cells="2" ');
  expect(await text('#log')).toContain('deal {"deal":617,"cells":2}');
  await page.type('#options [name=deal]', '"><b>');
  await page.keyboard.press('Tab');
  expect(await text('#log')).toContain('bad-deal');
  expect(await text('#snippet')).toContain('&quot;');
});

it('works offline once visited, hints and help included', async () => {
  const site = await serve('dist/demo');
  const page = await visit(site.origin);
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
  site.close();
  await page.goto(`${site.origin}/?deal=617`);
  expect(await page.evaluate('game.hint()')).toMatchObject({ status: 'winnable' });
  await page.evaluate('game.openDialog("help")');
  expect(await page.$('pierce/dialog .keys')).not.toBeNull();
});
