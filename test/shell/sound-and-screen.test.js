import { expect, it } from 'vitest';
import { usePages, withSettings } from '../support/pages.js';
import { slow } from '../support/long.js';

const { play } = usePages();

slow('is silent until sound is turned on', async () => {
  const tones = async (settings) => {
    const page = await play('deal="1"', { before: withSettings(settings) });
    await page.evaluate(
      'window.tones = 0; OscillatorNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => {}',
    );
    await page.keyboard.press('Tab');
    await page.keyboard.type('10');
    await page.waitForNetworkIdle();
    return page.evaluate('tones');
  };
  expect([await tones({}), await tones({ sound: true })]).toEqual([0, 1]);
});

it('goes to full screen', async () => {
  const page = await play('deal="1" style="height:500px"');
  await page.evaluate('game.openDialog("menu")');
  await page.locator('freecell-game >>> button::-p-text(Full screen)').click();
  await page.waitForFunction('game.matches(":fullscreen") && game.offsetHeight === innerHeight');
});
