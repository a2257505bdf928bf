import { existsSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { describe, expect, inject, onTestFinished } from 'vitest';
import { findProgram } from '../../tools/browsers.ts';
import { slow } from '../support/long.js';
import { PASSWORD, startWordPress } from '../support/wordpress.js';

describe.runIf(findProgram('php') && existsSync('/usr/sbin/mariadbd'))('in a real WordPress', () => {
  slow('the plugin goes from its upload to a hint', { timeout: 240_000 }, async () => {
    const site = await startWordPress();
    const browser = await puppeteer.connect({ browserWSEndpoint: inject('chromium') });
    const context = await browser.createBrowserContext();
    onTestFinished(async () => {
      await context.close();
      await browser.disconnect();
      await site.stop();
    });
    const page = await context.newPage();
    const requests = [];
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      requests.push(request.url());
      void (/^(?:data|blob):/.test(request.url()) || request.url().startsWith(site.origin)
        ? request.continue()
        : request.abort());
    });
    page.on('dialog', (leaving) => leaving.accept());
    const follow = (selector) => Promise.all([page.waitForNavigation(), page.$eval(selector, (node) => node.click())]);

    await page.goto(`${site.origin}/wp-login.php`);
    await page.evaluate(`user_login.value = 'owner'; user_pass.value = '${PASSWORD}'`);
    await follow('#wp-submit');
    await page.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
    await (await page.$('#pluginzip')).uploadFile('dist/wordpress/freecell-game.zip');
    await follow('#install-plugin-submit');
    await follow('a[href*="action=activate"]');

    await page.goto(`${site.origin}/wp-admin/post-new.php`);
    await page.waitForFunction(
      'window.wp?.blocks?.getBlockType("freecell-game/solitaire") && document.querySelector(".is-root-container")',
    );
    await page.evaluate(
      'wp.data.dispatch("core/block-editor").insertBlock(wp.blocks.createBlock("freecell-game/solitaire", { game: "spider", deal: "5" }))',
    );
    await page.waitForSelector('[data-type="freecell-game/solitaire"] select');
    const block = await page.evaluate('wp.data.select("core/editor").getEditedPostContent()');

    const ours = () => requests.splice(0).filter((url) => url.includes('freecell-game'));
    ours();
    await page.goto(site.publish('No game here.'));
    expect(ours()).toEqual([]);
    await page.goto(site.publish(`[freecell deal="617"] [klondike draw=3 no-hints deal='" onclick="x'] ${block}`));
    await page.waitForFunction('document.querySelector("spider-game").hasUpdated');
    const seen = await page.$$eval(
      'freecell-game, klondike-game, spider-game',
      async ([freecell, klondike, spider]) => [
        [freecell.deal, freecell.lang, (await freecell.hint()).status],
        [klondike.draw, klondike.noHints, klondike.hasAttribute('onclick')],
        spider.deal,
      ],
    );
    expect(seen).toEqual([[617, 'en-US', 'winnable'], [3, true, false], 5]);
    expect(ours().filter((url) => !url.startsWith(site.origin))).toEqual([]);
  });
});
