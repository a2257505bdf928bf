/* How soon a visitor can play, on a slow connection and a slow phone. BASELINE names another build's `dist` to set beside ours. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'puppeteer-core';
import { launchChromium, TEST_ARGS } from '../browsers.js';
import { serve, type Site } from '../server.js';
import { heading, ms, quantile, row } from './figures.js';

/** Lighthouse's mobile profile, as it applies it to requests. */
const NETWORK = { download: 1_474_560 / 8, upload: 691_200 / 8, latency: 562.5 };
const THROTTLE = 4;
const TURNS = 9;
const TOOLS = ['pointer', 'keys'];

/** Runs in the page. As soon as the cards are painted it plays, and notes when that move is painted. */
const player = (tool: string): string => `window.played = new Promise((resolve) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  addEventListener('move', () => painted().then(() => resolve(performance.now())));
  addEventListener('deal', async ({ target: game }) => {
    await painted();
    const send = (selector, event) => game.shadowRoot.querySelector(selector).dispatchEvent(event);
    if ('${tool}' === 'keys') for (const key of '10') send('.board', new KeyboardEvent('keydown', { key, bubbles: true }));
    else for (const type of ['pointerdown', 'pointerup']) send('[data-card="6S"]', new PointerEvent(type, { bubbles: true }));
  });
})`;

function serveGzipped(folder: string): Promise<Site> {
  return serve(folder, ({ url = '' }, response) => {
    if (url === '/') {
      const page = `<meta name="viewport" content="width=device-width"><script src="/freecell-game.js" defer></script><freecell-game deal="1" lang="en"></freecell-game>`;
      response.setHeader('content-type', 'text/html').end(page);
    } else if (url.endsWith('.js')) {
      response
        .writeHead(200, { 'content-type': 'text/javascript', 'content-encoding': 'gzip' })
        .end(gzipSync(readFileSync(folder + url)));
    }
    return response.writableEnded;
  });
}

async function timeOf(browser: Browser, address: string, tool: string): Promise<number> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 360, height: 640 });
  await Promise.all([
    page.emulateNetworkConditions(NETWORK),
    page.emulateCPUThrottling(THROTTLE),
    page.evaluateOnNewDocument(player(tool)),
  ]);
  await page.goto(address);
  const time = (await page.evaluate('played')) as number;
  await context.close();
  return time;
}

export async function firstMove(): Promise<void> {
  const sites = await Promise.all(['dist', ...(process.env.BASELINE ? [process.env.BASELINE] : [])].map(serveGzipped));
  const browser = await launchChromium(...TEST_ARGS);
  heading(`From navigation to the paint of the first move, median of ${TURNS}`);
  for (const tool of TOOLS) {
    const times = sites.map((): number[] => []);
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, { origin }] of sites.entries()) times[index].push(await timeOf(browser, origin, tool));
    }
    const [ours, theirs] = times.map((each) => quantile(each, 0.5));
    row(`by ${tool}`, theirs ? `${ms(ours)} beside ${ms(theirs)}: ${(ours / theirs).toFixed(2)}×` : ms(ours));
  }
  await browser.close();
  for (const site of sites) site.close();
}
