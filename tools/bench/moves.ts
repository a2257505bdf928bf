/* What a whole win costs a slow phone's main thread. BASELINE names another build's `dist` to set beside ours. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { launchChromium, TEST_ARGS } from '../browsers.js';
import { serve, type Site } from '../server.js';
import { heading, mean, ms, row, sayTasks } from './figures.js';

const GAMES = { freecell: 'deal="1"', klondike: 'deal="2" draw="3"', spider: 'deal="2" suits="4"' };
const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
const THROTTLE = 4;
/** A brisk player's pace, which lets each glide end. */
const THINKING_MS = 400;
const CELEBRATION_MS = 5000;

const WATCH = `window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' })`;

interface Player {
  readonly page: Page;
  /** The main thread's time for each move. */
  readonly costs: number[];
}

const serveGames = (folder: string): Promise<Site> =>
  serve(folder, ({ url = '' }, response) => {
    const [name, attributes] = Object.entries(GAMES).find(([game]) => url === `/${game}`) ?? [];
    const page = `<!doctype html><meta name="viewport" content="width=device-width">
      <script src="/${name}-game.js"></script><${name}-game id="game" ${attributes}></${name}-game>`;
    return Boolean(name && response.setHeader('content-type', 'text/html').end(page));
  });

async function seat(browser: Browser, address: string): Promise<Player> {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(PHONE);
  await page.goto(address);
  return { page, costs: [] };
}

const busyTime = async (page: Page): Promise<number> => ((await page.metrics()).TaskDuration ?? NaN) * 1000;

/** Only the page that moves is throttled, since throttling keeps a core busy. */
async function play({ page, costs }: Player, move: unknown): Promise<void> {
  await page.emulateCPUThrottling(THROTTLE);
  const before = await busyTime(page);
  // From a timer, so that the move is a task of the page's own.
  await page.evaluate(`setTimeout(() => game.move(${JSON.stringify(move)}))`);
  await sleep(THINKING_MS);
  costs.push((await busyTime(page)) - before);
  if (await page.evaluate('game.won')) await sleep(CELEBRATION_MS);
  await page.emulateCPUThrottling(null);
}

/** The builds take turns at each move, so that a drift in the machine's speed falls on both. */
async function winWith(players: readonly Player[]): Promise<void> {
  const [{ page }] = players;
  const moves = (await page.evaluate('game.solve().then(({ moves }) => moves)')) as unknown[];
  await players[1]?.page.evaluate('game.solve()');
  for (const player of players) await player.page.evaluate(WATCH);
  for (const move of moves) {
    if (await page.evaluate('game.won')) break;
    for (const player of players) await play(player, move);
  }
}

export async function wins(): Promise<void> {
  const sites = await Promise.all(['dist', ...(process.env.BASELINE ? [process.env.BASELINE] : [])].map(serveGames));
  const browser = await launchChromium(...TEST_ARGS);
  for (const game of Object.keys(GAMES)) {
    const players = await Promise.all(sites.map(({ origin }) => seat(browser, `${origin}/${game}`)));
    await winWith(players);
    heading(`${game}: a win in ${players[0].costs.length} moves, at ${THROTTLE}× CPU throttle`);
    const [ours, theirs] = players.map(({ costs }) => mean(costs));
    row(
      'main thread, for a move',
      theirs ? `${ms(ours)} beside ${ms(theirs)}: ${(ours / theirs).toFixed(2)}×` : ms(ours),
    );
    for (const [index, { page }] of players.entries()) {
      const tasks = (await page.evaluate('tasks')) as number[];
      row(index ? 'the same in the baseline' : 'tasks over 50 ms', sayTasks(tasks));
      await page.close();
    }
  }
  await browser.close();
  for (const site of sites) site.close();
}
