import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../../tools/server.ts';
import { PHONE, usePages, waitFor, withSettings } from '../support/pages.js';
import { slow } from '../support/long.js';

const { visit } = usePages();

const arriving = (page, act) =>
  Promise.all([page.waitForNavigation(), act()]).then(() => page.waitForFunction('game.hasUpdated'));
const settledAt = (page, path) => page.waitForFunction(`location.pathname === '${path}' && window.game?.hasUpdated`);

it('opens the deal in its address, leaves the address alone at a new deal, and fills a phone’s first screen', async () => {
  const page = await visit('/?deal=617&cells=2', { viewport: PHONE });
  expect(await page.evaluate('[game.deal, game.cells, game.getBoundingClientRect().bottom]')).toEqual([
    617,
    2,
    PHONE.height,
  ]);
  await page.evaluate('game.newGame(5)');
  await page.reload();
  expect(await page.evaluate('[game.deal, location.search]')).toEqual([5, '?deal=617&cells=2']);
});

slow('another language is another page of the same game, and is kept for the next visit', async () => {
  const page = await visit('/?deal=617&lang=uk');
  await settledAt(page, '/uk/');
  await page.evaluate('game.move({ from: "1", to: "a", count: 1 })');
  await page.click('summary');
  await arriving(page, () => page.click('#languages [hreflang=pl]'));
  expect(await page.evaluate('[location.pathname + location.search, game.lang, game.moveCount]')).toEqual([
    '/pl/?deal=617',
    'pl',
    1,
  ]);
  const next = await visit('/spider/');
  await settledAt(next, '/pl/spider/');
  await next.click('summary');
  await arriving(next, () => next.click('#languages [hreflang=en]'));
  await next.click('summary');
  await arriving(next, () => next.click('#languages [hreflang=de]'));
  await next.goBack();
  await settledAt(next, '/spider/');
});

it('honours a language that was chosen in Settings, with a shared link', async () => {
  const page = await visit('/#freecell=v1-4-1-AI', { before: withSettings({ language: 'de' }) });
  await settledAt(page, '/de/');
  expect(await page.evaluate('[game.deal, game.moveCount]')).toEqual([1, 1]);
});

slow('another variant is played at its own page, and the first is still within reach', async () => {
  const page = await visit('/klondike/?deal=5&draw=3');
  await settledAt(page, '/klondike/draw-3/');
  expect(await page.evaluate('[game.deal, game.draw]')).toEqual([5, 3]);
  await page.evaluate('game.openDialog("newGame")');
  await page.click('pierce/.choice input');
  await arriving(page, () => page.click('pierce/dialog .main'));
  expect(await page.evaluate('[location.pathname, game.draw]')).toEqual(['/klondike/', 1]);
  await arriving(page, () => page.click('#variants :last-child'));
  expect(await page.evaluate('[location.pathname, game.draw]')).toEqual(['/klondike/draw-3/', 3]);
});

slow('follows the game’s theme, and after a daily deal offers the others', async () => {
  const page = await visit('/?deal=daily');
  await page.evaluate('game.openDialog("settings")');
  await page.click('pierce/input[name=Theme]:not(:checked)');
  await (await page.$$('pierce/input[name=Theme]'))[2].click();
  await page.waitForFunction('getComputedStyle(document.documentElement).colorScheme === "dark"');
  await page.keyboard.press('Escape');
  await page.evaluate('game.solve().then(({ moves }) => moves.forEach((move) => game.move(move)))');
  await waitFor(page, '.week .won');
  await arriving(page, () => page.click('#dailies a'));
  expect(await page.evaluate('game.shadowRoot.querySelector(".status").textContent')).toContain('Daily deal');
});

slow.each([
  ['drops the last slash', 'demo/klondike', (url) => url.endsWith('/') && [308, { location: url.slice(0, -1) }]],
  ['refuses a folder', 'demo/klondike/index.html', (url) => url.endsWith('/') && [403]],
])('works on a host that %s', async (_, path, answer) => {
  const site = await serve('dist', ({ url }, response) => {
    const head = answer(url.split('?')[0]);
    return Boolean(head && response.writeHead(...head).end());
  });
  onTestFinished(() => site.close());
  const page = await visit(`${site.origin}/${path}`);
  await arriving(page, () => page.click('#games a:last-child'));
  expect(await page.evaluate('game.hint().then(({ status }) => [game.localName, status])')).toEqual([
    'spider-game',
    'winnable',
  ]);
});

describe('offline', () => {
  const controlled = (page) => page.waitForFunction('navigator.serviceWorker.controller');
  /** The last page of a language is the last thing that the worker fetches. */
  const filled = (page) =>
    expect
      .poll(() => page.evaluate(`caches.match(new URL('spider/4-suits/', location.href)).then(Boolean)`), {
        timeout: 20_000,
      })
      .toBe(true);

  slow('refills an emptied cache, shows a replaced page at once, and leaves when it is retired', async () => {
    let isReplaced = false;
    const retired = readFileSync('dist/demo/offline.js', 'utf8').replace('"isRetired":false', '"isRetired":true');
    const site = await serve('dist/demo', ({ url }, response) => {
      const [type, body] = url.endsWith('offline.js') ? ['javascript', retired] : ['html', '<title>New</title>'];
      return isReplaced && Boolean(response.writeHead(200, { 'content-type': `text/${type}` }).end(body));
    });
    onTestFinished(() => site.close());
    const page = await visit(`${site.origin}/`);
    await filled(page);
    await page.evaluate('caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))');
    await page.reload();
    await filled(page);
    isReplaced = true;
    await page.reload();
    expect(await page.title()).toBe('New');
    await page.evaluate('navigator.serviceWorker.getRegistration().then((own) => own?.update()).catch(() => {})');
    const left =
      'Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()]).then((all) => all.flat().length)';
    await expect.poll(() => page.evaluate(left), { timeout: 10_000 }).toBe(0);
  });

  slow.each([
    ['no connection', (response) => response.destroy()],
    ['a stalled connection', () => true],
  ])('with %s, one visit has brought every game, on a host that redirects index.html', async (_, fail) => {
    let isDown = false;
    const site = await serve('dist', ({ url }, response) =>
      Boolean(
        isDown ? fail(response) : url.endsWith('/index.html') && response.writeHead(308, { location: './' }).end(),
      ),
    );
    onTestFinished(() => site.close());
    const page = await visit(`${site.origin}/demo/uk/?deal=617`);
    await filled(page);
    isDown = true;
    for (const path of ['index.html?deal=1', 'klondike/draw-3/?deal=2', 'spider/', 'klondike?deal=2']) {
      await page.goto(`${site.origin}/demo/uk/${path}`);
      expect(await page.evaluate('game.openDialog("help").then(() => game.hint())')).toMatchObject({
        status: 'winnable',
      });
    }
    expect(await page.evaluate('[location.pathname, game.deal]')).toEqual(['/demo/uk/klondike/', 2]);
  });

  slow('takes over from the released workers, whose open page still finds its chunks', async () => {
    const worker = readFileSync('test/fixtures/worker-1.txt', 'utf8');
    const chunk = /dist\/freecell-solver[\w-]+\.js/.exec(worker)[0];
    const OLD_PAGE = `<script>navigator.serviceWorker.register('offline.js')</script><b id="old"></b><script>old.hasUpdated = true</script>`;
    let [isOld, isGone] = [true, false];
    const site = await serve('dist/demo', ({ url }, response) => {
      if (isGone) return Boolean(response.destroy());
      const [type, body] = url.endsWith('.js')
        ? ['javascript', url.endsWith('offline.js') ? worker : 'window.came = true']
        : ['html', OLD_PAGE];
      return (
        isOld &&
        Boolean(response.writeHead(200, { 'content-type': `text/${type}`, 'cache-control': 'no-store' }).end(body))
      );
    });
    onTestFinished(() => site.close());
    const inner = await visit(`${site.origin}/klondike/`);
    await controlled(inner);
    const page = await visit(`${site.origin}/`);
    await controlled(page);

    isOld = false;
    await page.evaluate(`new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
      navigator.serviceWorker.getRegistrations().then((all) => all.forEach((each) => each.update().catch(() => {})));
    })`);
    await expect
      .poll(() => page.evaluate('navigator.serviceWorker.getRegistrations().then((all) => all.length)'))
      .toBe(1);
    isGone = true;
    await page.addScriptTag({ url: chunk });
    isGone = false;
    await inner.close();
    await page.goto(`${site.origin}/klondike/?deal=1`);
    expect(await page.evaluate('game.hint()')).toMatchObject({ status: 'winnable' });
    await page.waitForFunction('caches.keys().then((names) => names.length === 1)');
  });

  it('can be installed, and then asks for lasting storage', async () => {
    const page = await visit('/pl/spider/');
    const { installabilityErrors } = await (await page.createCDPSession()).send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await page.evaluate(
      'navigator.storage.persist = () => (window.asked = true); dispatchEvent(new Event("appinstalled"))',
    );
    expect(await page.evaluate('window.asked')).toBe(true);
  });
});
