/* Whole pages in Chromium, for what a test inside a page cannot do: touch, reloads, media, the accessibility tree. */
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { serve } from '../../tools/server.ts';
import { hosts } from './hosts.js';

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
export const DESKTOP = { width: 1100, height: 760 };

const HEAD = '<meta name="viewport" content="width=device-width"><script src="/files/freecell-game.js"></script>';

const FIXED_DATE = readFileSync('test/support/date.js', 'utf8');

/** Connects one file of tests to the shared browser, and starts its server. Any error on a page fails the test that opened it. */
export function usePages() {
  let browser;
  let site;
  let context;
  const errors = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([
      puppeteer.connect({ browserWSEndpoint: inject('chromium') }),
      serve('dist/demo', hosts),
    ]);
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.disconnect();
    site?.close();
  });

  /** Pages of one test are tabs of one profile. */
  async function visit(address, { viewport = DESKTOP, before } = {}) {
    context ??= await browser.createBrowserContext();
    const page = await context.newPage();
    page.requests = [];
    page.on('request', (request) => request.url().includes('favicon') || page.requests.push(request.url()));
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) errors.push(message.text());
    });
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(FIXED_DATE);
    await before?.(page);
    await page.goto(new URL(address, site.origin).href);
    await page.waitForFunction('[...document.querySelectorAll("*")].some((node) => node.hasUpdated || node.srcdoc)');
    return page;
  }

  /** A page with one game, which its scripts know as `game`. */
  const play = (attributes, { after = '', ...options } = {}) =>
    visit(
      `/page?${new URLSearchParams({ html: `${HEAD}<freecell-game id="game" ${attributes}></freecell-game>${after}` })}`,
      options,
    );

  return { visit, play, origin: () => site.origin };
}

/** A point near the top of something in the game. */
export async function pointOn(page, selector) {
  const { x, y, width } = await (await page.$(`pierce/${selector}`)).boundingBox();
  return [x + width / 2, y + 8];
}

export async function swipe(page, [x, y], [toX, toY]) {
  const touch = await page.touchscreen.touchStart(x, y);
  for (const part of [0.3, 0.6, 1]) await touch.move(x + (toX - x) * part, y + (toY - y) * part);
  await touch.end();
}

export const withSettings = (settings) => (page) =>
  page.evaluateOnNewDocument(
    (text) => localStorage.setItem('freecell-game:settings', text),
    JSON.stringify({ v: 1, ...settings }),
  );

/** Waits for something in the game. Puppeteer's own wait does not see a change inside a shadow root. */
export const waitFor = (page, selector) =>
  page.waitForFunction(
    (text) => document.querySelector('#game, freecell-game').shadowRoot.querySelector(text),
    {},
    selector,
  );
