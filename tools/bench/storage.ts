/* What a long history costs in the page, beside none. */
import type { Browser, Page } from 'puppeteer-core';
import { launchChromium, TEST_ARGS } from '../browsers.js';
import { serve } from '../server.js';
import { heading, ms, quantile, row } from './figures.js';
import { veteranStorage } from './veteran.js';

const TURNS = 21;
const STAGES = ['first card', 'first move', 'a later move', 'the winning move', 'New game, to its paint'];

/** Runs in the page: the time of each stage, up to the end of its render. */
const TIMING = `(async () => {
  const times = [];
  const game = Object.assign(document.createElement('freecell-game'), { deal: 617 });
  const timed = async (action) => {
    const start = performance.now();
    action();
    while (game.isUpdatePending) await undefined;
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 50));
  };
  await timed(() => document.body.append(game));
  const { moves } = await game.solve();
  for (const move of moves.slice(0, 2)) await timed(() => game.move(move));
  for (const move of moves.slice(2, -1)) game.move(move);
  await game.updateComplete;
  await timed(() => game.move(moves.at(-1)));
  await game.openDialog('menu');
  await new Promise((resolve) => setTimeout(resolve, 300));
  const start = performance.now();
  await game.openDialog('newGame');
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  times.push(performance.now() - start);
  game.remove();
  sessionStorage.clear();
  return times;
})()`;

async function pageWith(browser: Browser, origin: string, stored: Record<string, string>): Promise<Page> {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.goto(origin);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  return page;
}

/** Each page's median for each stage. The pages take turns, so that a drift in the machine's speed falls on both. */
async function medians(pages: readonly Page[]): Promise<number[][]> {
  const turns = pages.map((): number[][] => []);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, page] of pages.entries()) {
      await page.bringToFront();
      await page.reload();
      turns[index].push((await page.evaluate(TIMING)) as number[]);
      await page.evaluate('new Promise((resolve) => setTimeout(resolve, 200))');
    }
  }
  return turns.map((all) =>
    STAGES.map((_, stage) =>
      quantile(
        all.map((times) => times[stage]),
        0.5,
      ),
    ),
  );
}

export async function withHistory(): Promise<void> {
  const html = '<!doctype html><script src="/freecell-game.js"></script><body>';
  const site = await serve(
    'dist',
    ({ url }, response) => url === '/' && Boolean(response.setHeader('content-type', 'text/html').end(html)),
  );
  const browser = await launchChromium(...TEST_ARGS);
  try {
    const stored = veteranStorage(500);
    const [none, many] = await medians([
      await pageWith(browser, site.origin, veteranStorage(20, 0)),
      await pageWith(browser, site.origin, stored),
    ]);
    heading('With 32,000 won deals and 500 unfinished games, beside 20 unfinished ones');
    row('characters stored', String(Object.entries(stored).flat().join('').length));
    STAGES.forEach((stage, at) =>
      row(stage, `${ms(many[at])} beside ${ms(none[at])}: ${(many[at] / none[at]).toFixed(2)}×`),
    );
  } finally {
    await browser.close();
    site.close();
  }
}
