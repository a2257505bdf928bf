/* The built game in Chromium: the solver's speed, the time to advice, and smoothness on a slow phone. */
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import type { Page } from 'puppeteer-core';
import { cardsOf } from '../../src/core/position.js';
import { launchChromium } from '../browsers.js';
import { serve } from '../server.js';
import { heading, mean, megabytes, ms, row, sayTasks, spread } from './figures.js';
import { glides } from './glides.js';
import type { probes } from './probes.js';

const pageOf = (
  game: string,
  attributes = '',
): string => `<!doctype html><meta name="viewport" content="width=device-width">
  <script src="/dist/${game}-game.js"></script><${game}-game deal="1" ${attributes}></${game}-game>`;
const PAGES: Readonly<Record<string, string>> = {
  '/freecell': pageOf('freecell'),
  '/klondike': pageOf('klondike', 'draw="3"'),
  '/spider': pageOf('spider', 'suits="4"'),
};
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
const THROTTLE = 4;
/** No solver is known to settle it within our memory, so it runs through every stage and table size. */
const HARDEST_DEAL = 6_825_625_742;
const HARD_DEALS = { klondike: 330, spider: 14_934 };
const SEARCH_MS = 10_000;
const DRAG_STEPS = 10;
const THINKING_MS = 350;
const CELEBRATION_MS = 4000;

function reportSmoothness({ tasks, frames, inputs }: Awaited<ReturnType<typeof probes.stop>>): void {
  row('tasks over 50 ms', sayTasks(tasks));
  row('frame times', spread(frames));
  if (inputs.length) row('input to paint', spread(inputs));
}

async function pointOn(page: Page, selector: string): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0 } = (await (await page.$(`pierce/${selector}`))?.boundingBox()) ?? {};
  return [x + width / 2, y + 8];
}

async function dragWholeGame(page: Page): Promise<void> {
  const layouts = async (): Promise<number> => (await page.metrics()).LayoutCount ?? NaN;
  const solution = await page.evaluate(() => window.game.solve());
  let whileDragging = 0;
  await page.evaluate(() => window.probes.record());
  for (const move of solution.status === 'solved' ? solution.moves : []) {
    const [card] = cardsOf(await page.evaluate(() => window.game.position), move);
    const [[x, y], [toX, toY]] = [
      await pointOn(page, `[data-card="${card}"]`),
      await pointOn(page, `[data-pile="${move.to}"]`),
    ];
    const touch = await page.touchscreen.touchStart(x, y);
    await touch.move(x, y + 30);
    const before = await layouts();
    await sleep(THINKING_MS / 2);
    for (let step = 1; step <= DRAG_STEPS; step++) {
      await touch.move(x + ((toX - x) * step) / DRAG_STEPS, y + ((toY - y) * step) / DRAG_STEPS);
    }
    whileDragging += (await layouts()) - before;
    await touch.end();
    await sleep(THINKING_MS);
  }
  await sleep(CELEBRATION_MS);
  row('won', String(await page.evaluate(() => window.game.won)));
  reportSmoothness(await page.evaluate(() => window.probes.stop()));
  row('layouts while dragging', String(whileDragging));
}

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

type Open = (throttle?: number, game?: string) => Promise<Page>;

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
  const open: Open = async (throttle, game = 'freecell') => {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport(PHONE);
    await page.goto(`${site.origin}/${game}`);
    await page.evaluate(script.text);
    await page.emulateCPUThrottling(throttle ?? null);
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
    let page = await open();
    heading(`${await page.browser().version()}, at full speed`);
    row('first hint, download included', ms((await page.evaluate(() => window.probes.hints(1)))[0]));
    row('warm hint, deals 1–100', spread(await page.evaluate(() => window.probes.hints(100))));
    row('puzzles 1–100', spread(await page.evaluate(() => window.probes.puzzles(100))));
    row('review, deals 1–20', spread(await page.evaluate(() => window.probes.reviews(20))));
    await page.close();
    page = await open();
    for (const goal of ['first', 'short'] as const) {
      const times = await page.evaluate((name) => window.probes.solves(name, 1000), goal);
      row(`solve() "${goal}", deals 1–1000`, `mean ${ms(mean(times))}, ${spread(times)}`);
    }
    await heapOverGames(page);
    await page.close();

    heading(`A whole game by touch, at ${THROTTLE}× CPU throttle`);
    page = await open(THROTTLE);
    await dragWholeGame(page);
    await page.close();

    heading(`A cold search to the memory limit, at ${THROTTLE}× CPU throttle`);
    page = await open(THROTTLE);
    await page.evaluate((deal) => window.game.newGame(deal), HARDEST_DEAL);
    await sleep(CELEBRATION_MS);
    await page.evaluate(() => window.probes.record());
    row('verdict', (await page.evaluate(() => window.game.hint())).status);
    reportSmoothness(await page.evaluate(() => window.probes.stop()));
  });

/** Klondike and Spider: a cold search on a hard deal, then Spider's motions and reviews. */
export const othersInChromium = (): Promise<void> =>
  withPages(async (open) => {
    for (const [game, hardDeal] of Object.entries(HARD_DEALS)) {
      const page = await open(THROTTLE, game);
      heading(`${game}: a cold search of deal ${hardDeal} for ${SEARCH_MS / 1000} s, at ${THROTTLE}× CPU throttle`);
      await page.evaluate((deal) => window.game.newGame(deal), hardDeal);
      await sleep(CELEBRATION_MS);
      await page.evaluate(() => window.probes.record());
      await page.evaluate(() => void window.game.hint());
      await sleep(SEARCH_MS);
      reportSmoothness(await page.evaluate(() => window.probes.stop()));
      await page.close();
    }
    heading(`spider: the deals and finished runs of a win, at ${THROTTLE}× CPU throttle`);
    const dealing = await open(undefined, 'spider');
    await glides(dealing, THROTTLE);
    await dealing.close();

    const page = await open(undefined, 'spider');
    heading('spider: four suits, at full speed');
    row('review of a win, deals 1–10', spread(await page.evaluate(() => window.probes.reviews(10))));
    row('review of aimless play, deals 1–10', spread(await page.evaluate(() => window.probes.aimlessReviews(10))));
  });
