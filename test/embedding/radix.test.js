import { buildSync } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { serve } from '../../tools/server.ts';
import { example } from '../support/docs.js';
import { usePages, waitFor } from '../support/pages.js';

const { visit } = usePages();

it('the docs’ Radix Dialog lets Tab reach the table, our help scroll, and Escape close ours first', async () => {
  const contents = `${example('embedding.md', 'Inside a dialog').replace("'freecell-game'", "'./dist/lib/index.js'")}
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('div')).render(<GameDialog />);`;
  const define = { 'process.env.NODE_ENV': '"production"' };
  const [script] = buildSync({
    stdin: { contents, loader: 'tsx', resolveDir: '.' },
    bundle: true,
    write: false,
    jsx: 'automatic',
    define,
    logLevel: 'error',
  }).outputFiles;
  const html = `<meta charset="utf-8"><div></div><freecell-game hidden no-storage></freecell-game><script src="/app.js"></script>`;
  const site = await serve('dist', ({ url }, response) =>
    Boolean(url === '/app.js' ? response.end(script.text) : response.setHeader('content-type', 'text/html').end(html)),
  );
  onTestFinished(() => site.close());
  const page = await visit(site.origin);
  await page.evaluate('document.querySelector("freecell-game").remove()');
  await page.click('button');
  await page.waitForFunction('(window.game = document.querySelector("freecell-game"))?.hasUpdated');
  await page.keyboard.press('Tab');
  await page.keyboard.type('10');
  expect(await page.evaluate('game.moveCount')).toBe(1);

  await page.keyboard.type('?');
  const { x, y } = await (await waitFor(page, 'dialog .body')).boundingBox();
  await page.mouse.move(x + 50, y + 50);
  await page.mouse.wheel({ deltaY: 200 });
  await page.waitForFunction('game.shadowRoot.querySelector(".body").scrollTop > 0');
  await page.keyboard.press('Escape');
  expect(await page.evaluate('[game.isConnected, game.shadowRoot.querySelector("dialog")]')).toEqual([true, null]);
  await page.keyboard.press('Escape');
  await page.waitForFunction('!game.isConnected');
});
