import { describe, expect, it } from 'vitest';
import { usePages } from '../support/pages.js';
import { slow } from '../support/long.js';

const { visit } = usePages();

describe('the builder', () => {
  const textIn = (page, id) => page.$eval(id, ({ textContent }) => textContent);
  const soon = (page, id) => expect.poll(() => textIn(page, id), { timeout: 20_000 });
  const set = (page, name, value) =>
    page.$eval(
      `#options [name=${name}]`,
      (field, text) => Object.assign(field, { value: text }).dispatchEvent(new Event('change', { bubbles: true })),
      value,
    );

  slow.each(['split', 'single', 'frame'])(
    'previews the very snippet that it gives for "%s", and links to its files',
    async (way) => {
      const page = await visit('/embed/');
      expect(await textIn(page, '#snippet')).not.toContain('deal');
      for (const [name, value] of Object.entries({ way, cells: '3', width: '1200', deal: '617' }))
        await set(page, name, value);
      await soon(page, '#log').toContain('deal {"deal":617,"cells":3');
      expect(await textIn(page, '#width-shown')).toBe('1200 px');
      expect(await textIn(page, '#snippet')).toMatch(/deal="?617.*cells="?3.*max-width: 1200px/);
      expect(
        await page.$eval('#stage iframe', (frame) => frame.contentDocument.body.lastElementChild.offsetWidth),
      ).toBe(1200);
      expect(await page.$eval('#files a', async ({ href }) => (await (await fetch(href)).blob()).size)).toBeGreaterThan(
        50_000,
      );
    },
  );

  it('keeps typed text as text, and warns of a bad deal, an impossible one and unreadable colours', async () => {
    const page = await visit('/embed/');
    await page.type('#options [name=deal]', '"><b>');
    await page.keyboard.press('Tab');
    await soon(page, '#log').toContain('bad-deal');
    expect([await textIn(page, '#snippet'), await textIn(page, '#warnings')]).toEqual([
      expect.stringContaining('&quot;'),
      expect.stringContaining('no deal'),
    ]);
    await set(page, 'deal', 'daily:2026-12-25');
    await soon(page, '#warnings').toBe('');
    await set(page, 'deal', 'daily:2026-02-30');
    await soon(page, '#warnings').toContain('no deal');
    for (const [name, value] of Object.entries({ deal: '1', cells: '0', table: '#eeeeee', card: '#aa2222' }))
      await set(page, name, value);
    await soon(page, '#warnings').toMatch(/cannot be won.*this table.*these cards/);
  });
});
