/* The built game in Chromium: the time to advice, and the heap over many games. */
import { buildSync } from 'esbuild';
import type { Page } from 'puppeteer-core';
import { launchChromium } from '../browsers.js';
import { serve } from '../server.js';
import { heading, mean, megabytes, ms, row, spread } from './figures.js';
import type {} from './probes.js';

const pageOf = (
  game: string,
  attributes = '',
): string => `<!doctype html><meta name="viewport" content="width=device-width">
  <script src="/dist/${game}-game.js"></script><${game}-game deal="1" ${attributes}></${game}-game>`;
const PAGES: Readonly<Record<string, string>> = {
  '/freecell': pageOf('freecell'),
  '/spider': pageOf('spider', 'suits="4"'),
};
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
async function heapOverGames(page: Page): Promise<void> {
  const session = await page.createCDPSession();
  const sizes = [];
  for (let number = 1; number <= 200; number++) {
    await page.evaluate((deal) => window.probes.playThrough(deal), number);
    if (number % 50) continue;
    await session.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize = NaN, Nodes } = await page.metrics();
    sizes.push(`${megabytes(JSHeapUsedSize)} (${Nodes} nodes)`);
  }
  row('after 50, 100, 150, 200 games', sizes.join(', '));
}

type Open = (game: string) => Promise<Page>;

async function withPages(measure: (open: Open) => Promise<void>): Promise<void> {
  const [script] = buildSync({
    entryPoints: ['tools/bench/probes.ts'],
    bundle: true,
    write: false,
    logLevel: 'error',
  }).outputFiles;
  const site = await serve(
    '.',
    ({ url = '' }, response) =>
      url in PAGES && Boolean(response.setHeader('content-type', 'text/html').end(PAGES[url])),
  );
  const browser = await launchChromium();
  const open: Open = async (game) => {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport(PHONE);
    await page.goto(`${site.origin}/${game}`);
    await page.evaluate(script.text);
    return page;
  };
  try {
    await measure(open);
  } finally {
    await browser.close();
    site.close();
  }
}

export const inChromium = (): Promise<void> =>
  withPages(async (open) => {
    let page = await open('freecell');
    heading(`${await page.browser().version()}, at full speed`);
    row('first hint, download included', ms((await page.evaluate(() => window.probes.hints(1)))[0]));
    row('warm hint, deals 1–100', spread(await page.evaluate(() => window.probes.hints(100))));
    row('puzzles 1–100', spread(await page.evaluate(() => window.probes.puzzles(100))));
    row('review, deals 1–20', spread(await page.evaluate(() => window.probes.reviews(20))));
    await page.close();
    page = await open('freecell');
    await heapOverGames(page);
    await page.close();
    page = await open('spider');
    const reviews = await page.evaluate(() => window.probes.aimlessReviews(10));
    row('Spider, review of aimless play', `mean ${ms(mean(reviews))}, ${spread(reviews)}`);
  });
