/* Spider's two large motions, by Chromium's own account of its frames. Glides run on its compositor, where a page cannot time them. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { deal, type Move, play } from '../../src/games/spider/engine/index.js';
import { ms, row } from './figures.js';

const DEAL = 2;
const REST_MS = 600;
/** Longer than either motion. */
const MOTION_MS = 1800;
const LONG_TASK_MS = 50;
const CATEGORIES = [
  'blink.user_timing',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
];

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Both in microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly args?: { readonly frame_reporter?: { readonly state: string; readonly has_compositor_animation: boolean } };
}

interface Motion {
  /** The state of each frame in which a card was gliding. */
  readonly frames: string[];
  readonly tasks: number[];
}

async function traced(page: Page, move: unknown, throttle: number): Promise<Motion> {
  await page.tracing.start({ categories: CATEGORIES });
  await sleep(REST_MS);
  await page.emulateCPUThrottling(throttle);
  // From a timer, so that the move is a task of the page's own.
  await page.evaluate(`setTimeout(() => { performance.mark('move'); game.move(${JSON.stringify(move)}); })`);
  await sleep(MOTION_MS);
  await page.emulateCPUThrottling(null);
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop())) as {
    traceEvents: TraceEvent[];
  };
  const mark = traceEvents.find(({ name }) => name === 'move') as TraceEvent;
  const events = traceEvents.filter(({ pid, ts, dur = 0 }) => pid === mark.pid && ts + dur >= mark.ts);
  return {
    frames: events.flatMap(({ args }) =>
      args?.frame_reporter?.has_compositor_animation ? args.frame_reporter.state : [],
    ),
    tasks: events.flatMap(({ name, tid, dur = 0 }) => (name === 'RunTask' && tid === mark.tid ? dur / 1000 : [])),
  };
}

function report(label: string, motions: readonly Motion[]): void {
  const frames = motions.flatMap((motion) => motion.frames);
  const tasks = motions.flatMap((motion) => motion.tasks);
  const dropped = frames.filter((state) => state === 'STATE_DROPPED').length;
  const long = tasks.filter((time) => time > LONG_TASK_MS).length;
  row(`${motions.length} ${label}`, `${dropped} of ${frames.length} frames dropped`);
  row('', `${long} tasks over ${LONG_TASK_MS} ms; the longest task ${ms(Math.max(...tasks))}`);
}

/** Plays a win of four suits, and traces each move that deals a row or finishes a run, short of the last. */
export async function glides(page: Page, throttle: number): Promise<void> {
  await page.evaluate((number) => window.game.newGame(number), DEAL);
  const solution = await page.evaluate(() => window.game.solve());
  const [rows, runs]: Motion[][] = [[], []];
  let position = deal(DEAL, { suits: 4 });
  for (const move of solution.status === 'solved' ? solution.moves.slice(0, -1) : []) {
    const before = position;
    position = play(before, move as Move);
    if (position.stock.length < before.stock.length) rows.push(await traced(page, move, throttle));
    else if (position.completed.length > before.completed.length) runs.push(await traced(page, move, throttle));
    else await page.evaluate((each) => window.game.move(each), move);
  }
  report('rows dealt', rows);
  report('runs lifted', runs);
}
