import { expect } from 'vitest';
import { usePages } from '../support/pages.js';
import { slow } from '../support/long.js';

const { play } = usePages();
const moveBy = (page, text) => page.evaluate(`game.move({ from: '${text[0]}', to: '${text[1]}', count: 1 })`);

slow('once removed, it stops its clock and its search, and is collected', async () => {
  const page = await play('deal="6825625742"');
  await moveBy(page, '1a');
  const status = await page.evaluate(async () => {
    const game = document.querySelector('freecell-game');
    await game.openDialog('settings');
    await game.solve({ nodeLimit: 1 });
    const hint = game.hint();
    // By the time that this search has taken its slices, the hint's has had some too.
    await game.solve({ nodeLimit: 20_000 });
    game.remove();
    return (await hint).status;
  });
  expect(status).toBe('cancelled');
  // A fresh page has no handles of the test's own on the element.
  await page.reload();
  await page.evaluate(`(async () => {
    const game = document.body.appendChild(document.createElement('freecell-game'));
    game.move((await game.hint()).move);
    await game.openDialog('help');
    game.remove();
    window.removed = new WeakRef(game);
  })()`);
  const session = await page.createCDPSession();
  await expect
    .poll(
      async () => {
        await session.send('HeapProfiler.collectGarbage');
        return page.evaluate('removed.deref() === undefined');
      },
      { timeout: 20_000 },
    )
    .toBe(true);
});
