import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isWon, play as playMove } from '../../src/games/freecell/engine/index.ts';
import { solve } from '../../src/games/freecell/solver/index.ts';
import { translator } from '../../src/locale/translate.ts';
import { PHONE, usePages, withSettings } from '../support/pages.js';
import { DECK, LOSING_LINE, move } from '../support/positions.js';
import { TEXTS } from '../support/texts.js';
import { slow } from '../support/long.js';

const { play, visit } = usePages();
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const DIALOGS = [
  'newGame',
  'menu',
  'settings',
  'statistics',
  'calendar',
  'backup',
  'find',
  'share',
  'ownGame',
  'help',
  'learn',
  'review',
];

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const tree = async (page) => nodesOf(await page.accessibility.snapshot({ interestingOnly: false }));

async function heard(page) {
  const region = (await tree(page)).find(({ role }) => role === 'status');
  return nodesOf(region)
    .filter(({ role }) => role === 'StaticText')
    .map(({ name }) => name)
    .join('');
}

/** How a screen reader's press arrives at a pile, beside a bare click. */
const PRESSES = {
  'a click': null,
  'Chromium’s mouse': { pointerType: 'mouse', width: 1, height: 1, pressure: 0 },
  'an iPhone’s finger': { pointerType: 'touch', width: 0, height: 0 },
};

function pressLike(pile, pointer) {
  if (!pointer) return pile.click();
  const { x, y, width, height } = pile.getBoundingClientRect();
  const facts = {
    ...pointer,
    clientX: x + width / 2,
    clientY: y + height / 2,
    detail: 1,
    bubbles: true,
    composed: true,
  };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    pile.dispatchEvent(new PointerEvent(type, facts));
}

describe.each(['en', 'uk'])('with a screen reader in %s', (lang) => {
  const t = translator(lang, [TEXTS]);
  const cardsNamed = (text) =>
    DECK.map((card) => [card, text.toLowerCase().indexOf(t('name', { value: card }))])
      .filter(([, at]) => at >= 0)
      .sort((a, b) => a[1] - b[1])
      .map(([card]) => card);

  slow('a whole game is won from the accessibility tree and the keys alone', async () => {
    const page = await play(`lang="${lang}" deal="4"`);
    await page.keyboard.press('Tab');
    expect((await tree(page)).find(({ focused, role }) => focused && role === 'application').name).toBe(t('board'));

    // Walking up a column names each card, in a run too.
    const columns = [];
    for (let column = 0; column < 8; column++) {
      await page.keyboard.press(column ? 'ArrowRight' : 'r');
      const cards = [];
      for (let depth = 0; depth < (column < 4 ? 7 : 6); depth++) {
        if (depth) await page.keyboard.press('ArrowUp');
        cards.unshift(cardsNamed(await heard(page)).at(-1));
      }
      columns.push(cards);
    }
    let position = { columns, cells: [null, null, null, null], foundations: { C: 0, D: 0, H: 0, S: 0 } };

    for (const each of (await solve(position)).moves) {
      const { from, to, count } = each;
      const heldBefore = position.cells.slice(0, 'abcd'.indexOf(from) + 1).filter(Boolean).length;
      await page.keyboard.type(from < 'a' ? from : '0'.repeat(heldBefore));
      if (from < 'a' && to < 'a' && !position.columns[to - 1].length) {
        while (Number(/\d+/.exec(await heard(page)) ?? 1) > count) await page.keyboard.press('ArrowDown');
      }
      await page.keyboard.type(to === 'h' ? '9' : to < 'a' ? to : '0');
      position = playMove(position, each);
      const uncovered = position.columns[from - 1]?.at(-1);
      if (uncovered) expect(await heard(page)).toContain(t('uncovers', { card: uncovered }));
    }
    expect(isWon(position)).toBe(true);
    expect(await heard(page)).toContain(t('won'));
    await expect
      .poll(async () => (await tree(page)).some(({ focused, name }) => focused && name === t('won')))
      .toBe(true);
  });

  it.each(Object.keys(PRESSES))(
    'on a phone, each pile is a button that names its cards and plays by %s',
    async (press) => {
      const page = await play(`lang="${lang}" deal="1"`, { viewport: PHONE });
      const pileNamed = async (start) =>
        (await tree(page)).find(({ role, name }) => role === 'button' && name.startsWith(start));
      for (const name of [t('column', { n: 1 }), t('cell', { n: 3 })]) {
        await (await (await pileNamed(name)).elementHandle()).evaluate(pressLike, PRESSES[press]);
      }
      expect(cardsNamed((await pileNamed(t('cell', { n: 3 }))).name)).toEqual(['6S']);
    },
  );
});

async function violations(page, scope = 'freecell-game') {
  await page.evaluate(AXE);
  const results = await page.evaluate((context, runOnly) => window.axe.run(context, { runOnly }), scope, WCAG);
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`);
}

/** Goes through a lost game, every dialog and a win. */
async function everywhere(page, check) {
  await check('table');
  await page.evaluate((moves) => moves.forEach((each) => window.game.move(each)), LOSING_LINE.map(move));
  await page.evaluate('game.hint()');
  await check('notice');
  for (const name of DIALOGS) {
    await page.evaluate(`game.openDialog('${name}')`);
    if (name === 'review') await page.waitForFunction('!!game.shadowRoot.querySelector(".timeline")');
    await check(name);
  }
  await page.evaluate('game.restart(); game.solve().then(({ moves }) => moves.forEach((move) => game.move(move)))');
  await check('win');
}

slow.each([
  ['light', 'en', undefined],
  ['dark', 'uk', PHONE],
])('axe finds nothing in the %s theme', async (theme, lang, viewport) => {
  const page = await play(`deal="1" lang="${lang}"`, {
    viewport,
    before: withSettings({ theme, motion: 'off', liveVerdict: true }),
  });
  await everywhere(page, async (where) => expect(await violations(page), where).toEqual([]));
});

slow('axe finds nothing in the demo', async () => {
  expect(await violations(await visit('/?deal=1'), 'html')).toEqual([]);
});

slow('at 200% text on a phone, nothing is cut off sideways', async () => {
  const before = async (page) =>
    (await page.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const page = await play('deal="1" lang="uk"', { viewport: PHONE, before });
  expect(await page.$eval('pierce/[part=game]', (node) => getComputedStyle(node).fontSize)).toBe('32px');
  const clipped = (nodes) =>
    nodes.filter((node) => node.scrollWidth > node.clientWidth + 1).map(({ outerHTML }) => outerHTML.slice(0, 80));
  await everywhere(page, async (where) => {
    expect(await page.$$eval('pierce/.frame, .body, .win, .notice, .status span', clipped), where).toEqual([]);
  });
});

it('with forced colours, suits keep theirs and slots keep an outline', async () => {
  const before = async (page) =>
    (await page.createCDPSession()).send('Emulation.setEmulatedMedia', {
      features: [{ name: 'forced-colors', value: 'active' }],
    });
  const page = await play('deal="1"', { before });
  const colourOf = (card) =>
    page.$eval(`pierce/[data-card="${card}"]`, (node) => getComputedStyle(node.querySelector('text')).fill);
  expect(await colourOf('6H')).not.toBe(await colourOf('6S'));
  expect(await page.$eval('pierce/[part=cell]', (node) => getComputedStyle(node, '::before').borderTopWidth)).toBe(
    '1px',
  );
});

slow.each([
  ['reduce', 'system', false],
  ['reduce', 'on', true],
  ['no-preference', 'system', true],
  ['no-preference', 'off', false],
])('with motion "%s" in the system and "%s" in the game, cards glide: %s', async (value, motion, glides) => {
  const page = await play('deal="1" style="--freecell-duration:5s"', { before: withSettings({ motion }) });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
  await page.evaluate('game.move({ from: "1", to: "a", count: 1 }); game.updateComplete');
  expect(await page.evaluate('game.shadowRoot.getAnimations().length > 0')).toBe(glides);
});

slow('the theme follows the system, and any key skips the celebration', async () => {
  const page = await play('deal="1"');
  const table = () => page.$eval('pierce/[part=game]', (node) => getComputedStyle(node).backgroundColor);
  const light = await table();
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  expect(await table()).not.toBe(light);
  await page.keyboard.press('Tab');
  await page.evaluate('game.solve().then(({ moves }) => moves.forEach((move) => game.move(move)))');
  const flourishes = 'game.shadowRoot.getAnimations().filter((each) => each.constructor === Animation).length';
  await page.waitForFunction(`${flourishes} >= 52`);
  await page.keyboard.press('x');
  expect(await page.evaluate(flourishes)).toBe(0);
});
const moveBy = (page, text) => page.evaluate(`game.move({ from: '${text[0]}', to: '${text[1]}', count: 1 })`);

it('letter keys work on a Ukrainian layout', async () => {
  const page = await play('deal="1"');
  await moveBy(page, '1a');
  await page.keyboard.press('Tab');
  const session = await page.createCDPSession();
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'я', code: 'KeyZ' });
  expect(await page.evaluate('game.moveCount')).toBe(0);
});
