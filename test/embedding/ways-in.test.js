/* The three ways in, on hosts that get in the way. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../tools/browsers.ts';
import { serve } from '../../tools/server.ts';
import { usePages, waitFor } from '../support/pages.js';
import { slow } from '../support/long.js';

const { play, visit } = usePages();
const STANDALONE = readFileSync('dist/standalone/freecell-game.js', 'utf8');
const SPLIT = readFileSync('dist/freecell-game.js', 'utf8').slice(1);
const GAME = '<freecell-game id="game" deal="1" lang="pl"></freecell-game>';

const noticeOf = (page) => page.evaluate('game.shadowRoot.querySelector("[part=notice] p")?.textContent');
const hintStatus = (page) => page.evaluate('game.hint().then(({ status }) => status)');
const setDown = (page, id, now) => page.evaluate(`fetch('/down?id=${id}&now=${now}').then(() => true)`);

/** Serves one page, too long for an address, beside the demo's files. */
async function host(html, charset = 'utf-8') {
  const site = await serve('dist/demo', ({ url }, response) =>
    url === '/blog/' ? Boolean(response.setHeader('content-type', `text/html; charset=${charset}`).end(html)) : false,
  );
  onTestFinished(() => site.close());
  return `${site.origin}/blog/`;
}

describe('the standalone script', () => {
  it.each(['freecell', 'klondike', 'spider'])('of %s is ASCII, and so reads the same in any encoding', (game) => {
    expect(readFileSync(`dist/standalone/${game}-game.js`, 'utf8').match(/.{0,40}\P{ASCII}/u)?.[0]).toBeUndefined();
  });
  slow.each([
    ['inlined', `<script>${STANDALONE}</script>`],
    ['between other scripts', `<script>var a = 1\n${STANDALONE}(function () {})()</script>`],
    ['from a data address', `<script src="data:text/javascript;base64,${btoa(STANDALONE)}"></script>`],
  ])('works %s, requests nothing, and compiles its solver on first need', async (_, script) => {
    const spy =
      '<script>var compiled = 0, { compile } = WebAssembly; WebAssembly.compile = (bytes) => (compiled++, compile(bytes))</script>';
    const page = await visit(await host(spy + script + GAME, 'windows-1252'));
    await page.evaluate('game.openDialog("help")');
    expect(await page.evaluate('[compiled, game.shadowRoot.querySelector("dialog h2").textContent]')).toEqual([
      0,
      'Jak grać',
    ]);
    expect([await hintStatus(page), await page.evaluate('compiled')]).toEqual(['winnable', 1]);
    expect(page.requests.filter((url) => !url.startsWith('data:'))).toHaveLength(1);
  });
});

async function framed(src) {
  const listener = '<script>var heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>';
  const frame = `<iframe sandbox="allow-scripts" allow="clipboard-write *" width="600" height="500" style="border:0" src="${src}"></iframe>`;
  const page = await play('hidden no-storage', { after: listener + frame });
  const inner = await (await page.$('iframe')).contentFrame();
  await inner.waitForFunction('document.querySelector("freecell-game")?.hasUpdated');
  await inner.evaluate('window.game = document.querySelector("freecell-game"); true');
  return { page, inner };
}

describe('under sandbox="allow-scripts"', () => {
  it('the frame’s page fills it, takes its query, posts its events, and its forms work', async () => {
    const { page, inner } = await framed(
      '/embed/standalone/freecell.html?deal=617&lang=uk&cells=2&table=28406b&onclick=x&style=y',
    );
    expect(
      await inner.evaluate('[game.offsetWidth, game.offsetHeight, game.getAttributeNames(), game.style.cssText]'),
    ).toEqual([600, 500, ['deal', 'lang', 'cells', 'style'], '--freecell-table: #28406b;']);
    await inner.evaluate('game.openDialog("newGame").then(() => game.updateComplete)');
    await inner.type('pierce/[name=deal]', '5\n');
    await inner.evaluate('game.openDialog("ownGame").then(() => game.updateComplete)');
    await inner.type('pierce/textarea', '7');
    await inner.click('pierce/.bottom .main');
    const posted = (deal, cells) => ({ source: 'freecell-game', type: 'deal', detail: { deal, cells, reason: 'new' } });
    await expect
      .poll(() => page.evaluate('heard.filter(({ type }) => type === "deal")'))
      .toEqual([posted(617, 2), posted(5, 2), posted(7, 4)]);
  });

  slow('Save to a file offers the text, and a shared link keeps the frame’s options alone', async () => {
    const { inner } = await framed('/embed/standalone/freecell.html?deal=617&shareable&token=SECRET');
    const textAfter = async (dialog, ...labels) => {
      await inner.evaluate(`game.openDialog('${dialog}').then(() => game.updateComplete)`);
      for (const label of labels) await inner.locator(`freecell-game >>> button::-p-text(${label})`).click();
      return (await inner.waitForFunction('game.shadowRoot.querySelector("textarea")?.value')).jsonValue();
    };
    expect(JSON.parse(await textAfter('backup', 'Save to a file', 'Copy the text')).kind).toBe('solitaire-save');
    expect(await textAfter('share', 'Share this deal')).toMatch(
      /freecell\.html\?deal=617&shareable=#freecell=v1-4-617$/,
    );
  });

  it('the split build loads its chunks from the frame’s own host', async () => {
    const { inner } = await framed(
      `/page?${new URLSearchParams({ html: `<script src="/files/freecell-game.js"></script>${GAME}` })}`,
    );
    expect(await hintStatus(inner)).toBe('winnable');
  });
});

describe('the split build', () => {
  it('inlined, names the real cause, and finds its chunks once it is told their folder', async () => {
    const listener =
      '<script>var errors = []; addEventListener("game-error", ({ detail }) => errors.push(detail))</script>';
    const page = await visit(await host(`${listener}<script>${SPLIT}</script>${GAME}`));
    await page.evaluate('game.openDialog("menu")');
    expect(await page.evaluate('errors')).toMatchObject([
      {
        code: 'load-failed',
        message: expect.stringContaining('name the game’s folder'),
        url: expect.stringContaining('freecell-dialog'),
      },
    ]);
    await page.evaluate('window.freecellGameFolder = "../dist"');
    expect(await hintStatus(page)).toBe('winnable');
  });

  const onHost = async (trait) => {
    const html = `<script src="/clock.js"></script><script src="/files/${trait}/freecell-game.js"></script><freecell-game id="game" deal="1"></freecell-game>`;
    const page = await visit(`/page?${new URLSearchParams({ html })}`);
    await setDown(page, trait.split(':')[1], true);
    return page;
  };

  slow.each(['held:hanging', 'empty:blank'])('gives up on a chunk that is %s, and tries again later', async (trait) => {
    const page = await onHost(trait);
    await page.evaluate('void game.openDialog("menu")');
    if (trait.startsWith('held')) await expect.poll(() => noticeOf(page), { timeout: 5000 }).toBe('Loading…');
    await page.evaluate('clock.jump(10_000)');
    await page.waitForFunction('seen.includes("game-error load-failed")');
    await setDown(page, trait.split(':')[1], false);
    await page.evaluate('game.openDialog("menu")');
    await waitFor(page, 'dialog');
  });

  it('opens no late dialog over a game that has gone on', async () => {
    const page = await onHost('held:late');
    await page.evaluate('window.opening = game.openDialog("menu"); game.move({ from: "1", to: "a", count: 1 })');
    await setDown(page, 'late', false);
    expect(
      await page.evaluate(
        'opening.then(() => game.updateComplete).then(() => game.shadowRoot.querySelector("dialog"))',
      ),
    ).toBeNull();
  });
});

slow('the package recovers from a failed import in a browser that remembers one', async () => {
  const imports = {
    lit: '/node_modules/lit/index.js',
    'lit/': '/node_modules/lit/',
    'lit-html': '/node_modules/lit-html/lit-html.js',
    'lit-html/': '/node_modules/lit-html/',
    'lit-element/': '/node_modules/lit-element/',
    '@lit/reactive-element': '/node_modules/@lit/reactive-element/reactive-element.js',
  };
  const html = `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="/dist/lib/index.js"></script>${GAME}`;
  let isDown = false;
  const site = await serve('.', ({ url }, response) => {
    if (url === '/') return Boolean(response.setHeader('content-type', 'text/html').end(html));
    return isDown && Boolean(response.writeHead(503).end());
  });
  const browser = await launchChromium('--disable-blink-features=ModuleMapDoNotCacheFailedFetch');
  onTestFinished(async () => {
    await browser.close();
    site.close();
  });
  const page = await browser.newPage();
  await page.goto(site.origin);
  const attempt = async () => [
    await hintStatus(page),
    await page.evaluate(
      'game.openDialog("review").then(() => game.updateComplete).then(() => !!game.shadowRoot.querySelector("dialog"))',
    ),
  ];
  isDown = true;
  expect(await attempt()).toEqual(['unknown', false]);
  isDown = false;
  expect(await attempt()).toEqual(['winnable', true]);
});

it('downloads Polish and German only for a game that asks for them', async () => {
  const page = await play('deal="1" lang="en"');
  const languages = () => page.requests.flatMap((url) => /freecell-([a-z]{2})-/.exec(url)?.[1] ?? []);
  await page.evaluate('game.openDialog("settings")');
  expect(languages()).toEqual([]);
  await page.evaluate('game.lang = "de-AT"');
  await page.waitForFunction('game.shadowRoot.textContent.includes("Einstellungen")');
  expect(languages()).toEqual(['de']);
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
