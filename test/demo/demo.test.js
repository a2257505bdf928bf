import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../../tools/server.ts';
import { usePages, withSettings } from '../support/pages.js';
import { TEXTS } from '../support/texts.js';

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

it('has one control for the language, and honours one chosen in Settings before', async () => {
  const page = await visit('/', { before: withSettings({ language: 'uk' }) });
  const languages = () =>
    page.evaluate(
      'game.updateComplete.then(() => [document.documentElement.lang, game.shadowRoot.querySelector("[part=game]").lang])',
    );
  expect(await languages()).toEqual(['uk', 'uk']);
  await page.click('#language');
  await page.evaluate('game.openDialog("settings")');
  expect([
    await languages(),
    await page.$eval('pierce/dialog', ({ innerText }) => innerText.includes('Language')),
  ]).toEqual([['en', 'en'], false]);
});

describe('the builder', () => {
  const textIn = (page, id) => page.$eval(id, ({ textContent }) => textContent);
  const soon = (page, id) => expect.poll(() => textIn(page, id), { timeout: 20_000 });
  const set = (page, name, value) =>
    page.$eval(
      `#options [name=${name}]`,
      (field, text) => Object.assign(field, { value: text }).dispatchEvent(new Event('change', { bubbles: true })),
      value,
    );

  it.each(['split', 'single', 'frame'])(
    'previews the very snippet that it gives for "%s", and links to its files',
    async (way) => {
      const page = await visit('/');
      expect(await textIn(page, '#snippet')).not.toContain('deal');
      for (const [name, value] of Object.entries({ way, cells: '3', width: '1200', deal: '617' }))
        await set(page, name, value);
      await soon(page, '#log').toContain('deal {"deal":617,"cells":3');
      expect(await textIn(page, '#snippet')).toMatch(/deal="?617.*cells="?3.*max-width: 1200px/);
      expect(
        await page.$eval('#stage iframe', (frame) => frame.contentDocument.body.lastElementChild.offsetWidth),
      ).toBe(1200);
      expect(await page.$eval('#files a', async ({ href }) => (await (await fetch(href)).blob()).size)).toBeGreaterThan(
        50_000,
      );
    },
  );

  it('keeps typed text as text, and warns of a bad deal, an impossible one and unreadable colours', async () => {
    const page = await visit('/');
    await page.type('#options [name=deal]', '"><b>');
    await page.keyboard.press('Tab');
    await soon(page, '#log').toContain('bad-deal');
    expect([await textIn(page, '#snippet'), await textIn(page, '#warnings')]).toEqual([
      expect.stringContaining('&quot;'),
      expect.stringContaining('no deal'),
    ]);
    for (const [name, value] of Object.entries({ deal: '1', cells: '0', table: '#eeeeee', card: '#aa2222' }))
      await set(page, name, value);
    await soon(page, '#warnings').toMatch(/cannot be won.*this table.*these cards/);
  });
});

describe('offline', () => {
  const controlled = (page) => page.waitForFunction('navigator.serviceWorker.controller');

  it.each([
    ['no connection', (response) => response.destroy()],
    ['a 503', (response) => response.writeHead(503).end()],
    ['a stalled connection', () => true],
  ])('the first visit’s page and the next work with %s', async (_, fail) => {
    let isDown = false;
    const site = await serve('dist/demo', (_, response) => isDown && Boolean(fail(response)));
    onTestFinished(() => site.close());
    const page = await visit(`${site.origin}/?deal=617`);
    await controlled(page);
    isDown = true;
    expect(await page.evaluate('game.hint()')).toMatchObject({ status: 'winnable' });
    await page.goto(`${site.origin}/?deal=1`);
    await page.evaluate('game.openDialog("help")');
    expect(await page.$('pierce/dialog .keys')).not.toBeNull();
  });

  it('a new build takes over, and a page of the old one still finds its chunks', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'freecell-'));
    cpSync('dist/demo', folder, { recursive: true });
    const site = await serve(folder);
    onTestFinished(() => {
      site.close();
      rmSync(folder, { recursive: true });
    });
    const page = await visit(`${site.origin}/?deal=1`);
    await controlled(page);

    const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
    const solver = readdirSync(join(folder, 'dist'))
      .find((name) => name.includes('solver'))
      .replace('.js', '');
    renameSync(join(folder, `dist/${solver}.js`), join(folder, 'dist/freecell-solver-next.js'));
    for (const name of ['offline.js', 'dist/freecell-game.js', 'dist/freecell-solver-next.js'])
      edit(name, (text) => text.replaceAll(solver, 'freecell-solver-next'));
    edit('offline.js', (text) => text.replace(/[\da-f]{64}/, 'next'));
    edit('index.html', (text) => text.replace('<body>', '<body id="next">'));
    await page.evaluate(`new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
      navigator.serviceWorker.ready.then((registration) => registration.update());
    })`);
    site.close();
    expect(await page.evaluate('game.hint()')).toMatchObject({ status: 'winnable' });
    await page.reload();
    expect(await page.evaluate('game.hint().then(({ status }) => [status, document.body.id])')).toEqual([
      'winnable',
      'next',
    ]);
  });

  it('can be installed', async () => {
    const page = await visit('/');
    const { installabilityErrors } = await (await page.createCDPSession()).send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });
});
