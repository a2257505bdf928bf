/* Browsers lack things: an iPhone has no full screen, a plain-HTTP page no clipboard, a locked-down one no WebAssembly. */
import { expect } from 'vitest';
import { PHONE, pointOn, usePages, waitFor } from '../support/pages.js';
import { slow } from '../support/long.js';

const { visit } = usePages();
const DIALOGS = ['newGame', 'menu', 'settings', 'statistics', 'calendar', 'backup', 'find', 'ownGame', 'help', 'share'];

const OPTIONAL = {
  'full screen': [
    'Document.prototype.fullscreenEnabled',
    'Document.prototype.exitFullscreen',
    'Element.prototype.requestFullscreen',
  ],
  'a share sheet or a clipboard': ['Navigator.prototype.share', 'Navigator.prototype.clipboard'],
  sound: ['window.AudioContext'],
  WebAssembly: ['window.WebAssembly'],
  storage: ['window.localStorage', 'window.sessionStorage'],
  'names of languages': ['Intl.DisplayNames', 'Navigator.prototype.languages'],
  'service workers': ['Navigator.prototype.serviceWorker'],
};

slow.each(Object.keys(OPTIONAL))('without %s, every dialog opens and play goes on', async (name) => {
  const script = `localStorage.setItem('freecell-game:settings', '{"v":1,"sound":true,"motion":"off"}');
    ${OPTIONAL[name].map((path) => `delete ${path};`).join('')}`;
  const page = await visit('/?deal=1', { viewport: PHONE, before: (tab) => tab.evaluateOnNewDocument(script) });
  expect(await page.evaluate(`[${OPTIONAL[name]}].every((each) => each === undefined)`)).toBe(true);
  for (const dialog of DIALOGS) {
    await page.evaluate(`game.openDialog('${dialog}').then(() => game.updateComplete)`);
    expect(await page.$('pierce/dialog'), dialog).not.toBeNull();
  }
  await page.locator('pierce/dialog .row button').click();
  await waitFor(page, 'dialog textarea');
  await page.keyboard.press('Escape');
  await page.touchscreen.tap(...(await pointOn(page, '[data-card="6S"]')));
  expect(await page.evaluate('game.hint().then(({ move }) => [game.move(move), game.moveCount])')).toEqual([true, 2]);
});
