/* Hands as they really are: hesitant, doubled, interrupted. */
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../tools/random.ts';
import { DESKTOP, PHONE, pointOn, usePages, waitFor, withSettings } from '../support/pages.js';
import { slow } from '../support/long.js';

const { play } = usePages();
const LANDSCAPE = { ...PHONE, width: 640, height: 360 };
const still = withSettings({ motion: 'off' });

const onCard = (page, name) => pointOn(page, `[data-card="${name}"]`);
const focused = (page) => page.evaluate('game.shadowRoot.activeElement?.className.split(" ")[0]');
const noticeOf = (page) => page.$eval('pierce/[part=notice]', ({ innerText }) => innerText.replace(/\s+/g, ' '));

async function middleOf(page, selector) {
  const { x, y, width, height } = await (await waitFor(page, selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Presses with the times that they are to carry, so that a slow machine changes nothing. */
async function clickAt(page, points, gap) {
  const session = await page.createCDPSession();
  const start = performance.timeOrigin + performance.now();
  for (const [index, [x, y]] of points.entries()) {
    const event = { x, y, button: 'left', clickCount: 1, timestamp: (start + index * gap) / 1000 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, ...event });
    await page.evaluate('game.updateComplete');
  }
}

/** The cards that are not drawn, in sight, where `position` has them. */
const misplaced = (page) =>
  page.evaluate(() => {
    const { shadowRoot, position } = document.querySelector('freecell-game');
    const box = (selector) => shadowRoot.querySelector(selector).getBoundingClientRect();
    const piles = [
      ...position.columns.map((cards, index) => [`[data-pile="${index + 1}"]`, cards]),
      ...position.cells.map((card, index) => [`[data-pile="${'abcd'[index]}"]`, card ? [card] : []]),
    ];
    return piles.flatMap(([selector, cards]) =>
      cards.filter((name) => {
        const [slot, card] = [box(selector), box(`[data-card="${name}"]`)];
        const top = shadowRoot.elementsFromPoint(card.x + card.width / 2, card.y + 5).find((node) => node.dataset.card);
        return Math.abs(slot.x - card.x) > 1 || card.y < slot.y - 1 || top?.dataset.card !== name;
      }),
    );
  });

describe('taps', () => {
  it.each([
    [420, 1],
    [499, 1],
    [600, 2],
  ])('%i ms apart on one spot play %i', async (gap, moves) => {
    const page = await play('deal="1"', { before: still });
    const point = await onCard(page, '6S');
    await clickAt(page, [point, point], gap);
    expect(await page.evaluate('game.moveCount')).toBe(moves);
  });

  it.each([DESKTOP, LANDSCAPE])('up a column, 350 ms apart, each play a card at $width px', async (viewport) => {
    const page = await play('deal="1"', { viewport, before: still });
    await clickAt(page, [await onCard(page, '6S'), await onCard(page, '6D'), await onCard(page, '3S')], 350);
    expect(await page.evaluate('game.moveCount')).toBe(3);
  });

  it('that win do not press what appears under them', async () => {
    const page = await play('deal="1"', { viewport: LANDSCAPE, before: still });
    // The last card of the column wins. It is put where Next game appears.
    const layIn = (column) =>
      page.evaluate((own) => {
        const columns = [...'12345678'].map((each) => (each === own ? ': KS KH KC QC QH QS JH JS' : ':'));
        window.game.board = ['Foundations: H-T C-J D-K S-T', ...columns].join('\n');
        return window.game.updateComplete;
      }, column);
    // The first win's panel is taller, since it explains par.
    for (const column of '21') {
      await layIn(column);
      await page.evaluate(`game.move({ from: "${column}", to: "h", count: 1 }), game.updateComplete`);
    }
    const point = await middleOf(page, '.win .main');
    const gaps = [];
    for (const column of '12345678')
      gaps.push(Math.abs((await middleOf(page, `[data-pile="${column}"]`))[0] - point[0]));
    const nearest = String(gaps.indexOf(Math.min(...gaps)) + 1);
    await layIn(nearest);
    [point[0]] = await middleOf(page, `[data-pile="${nearest}"]`);
    await page.touchscreen.tap(...point);
    await page.touchscreen.tap(...point);
    expect(
      await page.evaluate(([px, py]) => window.game.shadowRoot.elementFromPoint(px, py).textContent.trim(), point),
    ).toBe('Next game');
    expect(await page.evaluate('game.won')).toBe(true);
  });

  it('doubled on Random deal play no card, and doubled on More leave it open', async () => {
    const page = await play('deal="1" style="height:400px"', { before: still });
    await page.evaluate('game.openDialog("newGame")');
    const [, y] = await middleOf(page, 'dialog .main');
    const point = [(await pointOn(page, '[data-pile="4"]'))[0], y];
    await page.evaluate(
      'window.presses = []; game.shadowRoot.querySelector(".board").addEventListener("pointerdown", () => presses.push("press"))',
    );
    await clickAt(page, [point, point], 200);
    expect(await page.evaluate('[game.deal !== 1, presses]')).toEqual([true, []]);
    const more = await middleOf(page, '.tool.menu');
    await clickAt(page, [more, more], 200);
    expect(await page.$('pierce/dialog')).not.toBeNull();
  });

  it('count while another finger rests on the page', async () => {
    const page = await play('deal="1"', { viewport: PHONE, before: still });
    await page.touchscreen.touchStart(2, 630);
    await page.touchscreen.tap(...(await onCard(page, '6S')));
    expect(await page.evaluate('game.moveCount')).toBe(1);
  });
});

it.each([
  ['Escape', (page) => page.keyboard.press('Escape')],
  [
    'a dialog',
    (page) =>
      page.evaluate(
        'game.openDialog("find").then(() => game.updateComplete).then(() => game.shadowRoot.querySelector("dialog button").click())',
      ),
  ],
  ['a lost capture', (page) => page.evaluate('game.shadowRoot.querySelector(".board").releasePointerCapture(1)')],
])('%s puts a dragged card back', async (_, interrupt) => {
  const page = await play('deal="1"', { before: still });
  const cell = await pointOn(page, '[data-pile="a"]');
  await page.mouse.move(...(await onCard(page, '6S')));
  await page.mouse.down();
  await page.mouse.move(...cell, { steps: 3 });
  await interrupt(page);
  await page.mouse.move(cell[0] + 5, cell[1]);
  expect(await misplaced(page)).toEqual([]);
  await page.mouse.up();
  expect(await page.evaluate('game.moveCount')).toBe(0);
});

describe('keys', () => {
  it('play on after a click on the toolbar', async () => {
    const page = await play('deal="1"');
    await page.mouse.click(...(await middleOf(page, '.tool.undo')));
    await page.keyboard.press('Enter');
    await page.keyboard.press('0');
    expect(await page.evaluate('game.moveCount')).toBe(1);
  });

  it('stay in a dialog, and scroll the help', async () => {
    const page = await play('deal="1"', { after: '<a href="#">After</a>' });
    await page.evaluate('game.openDialog("menu")');
    for (const isBack of [false, true]) {
      if (isBack) await page.keyboard.down('Shift');
      for (let turn = 0; turn < 12; turn++) {
        await page.keyboard.press('Tab');
        expect(await page.evaluate('game.shadowRoot.activeElement?.matches("dialog :is(button, summary)")')).toBe(true);
      }
    }
    await page.keyboard.up('Shift');
    await page.evaluate('game.openDialog("help")');
    await page.keyboard.press('PageDown');
    await page.waitForFunction('game.shadowRoot.querySelector(".body").scrollTop > 0');
  });

  it('go to the win panel, and back to the table on undo', async () => {
    const page = await play('deal="1"', { before: still });
    await page.keyboard.press('Tab');
    await page.evaluate('game.solve().then(({ moves }) => moves.forEach((move) => game.move(move)))');
    await expect.poll(() => focused(page)).toBe('win');
    await page.keyboard.press('z');
    expect([await focused(page), await page.evaluate('game.won')]).toEqual(['board', false]);
  });

  it('refuse a covered card', async () => {
    const page = await play('deal="1"');
    for (const key of ['Tab', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    expect(await noticeOf(page)).toContain('This card is covered.');
    expect(await page.$('pierce/.held')).toBeNull();
  });
});

slow.each([
  ['mouse', DESKTOP],
  ['finger', PHONE],
])('whatever a %s does, every card stays in sight where it belongs', async (tool, viewport) => {
  const page = await play('deal="2" style="--freecell-duration:40ms"', {
    viewport,
    after: '<script src="/clock.js"></script>',
  });
  await page.evaluate('window.played = 0; game.addEventListener("move", () => played++)');
  const random = seededRandom(1978);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const press = async ([x, y]) => {
    if (tool === 'finger') return page.touchscreen.touchStart(x, y);
    await page.mouse.move(x, y);
    await page.mouse.down();
    return { move: (...to) => page.mouse.move(...to), end: () => page.mouse.up() };
  };
  for (let turn = 0; turn < 60; turn++) {
    const { columns, cells } = await page.evaluate('game.position');
    const card = pick([
      ...columns.flatMap((cards) => [...cards.slice(-2), ...cards.slice(-1)]),
      ...cells.filter(Boolean),
    ]);
    const [x, y] = await onCard(page, card);
    const hold = await press([x, y]);
    if (random() < 0.2) await page.evaluate('clock.jump(500)');
    if (random() < 0.7) {
      await hold.move(x, y + 15);
      await hold.move(...(await pointOn(page, `[data-pile="${pick([...'12345678abcdh'])}"]`)));
    }
    if (random() < 0.2) await page.evaluate(pick(['game.undo()', 'game.redo()']));
    await hold.end();
    if (random() < 0.2) await page.evaluate('game.undo()');
    await expect.poll(() => misplaced(page), { timeout: 5000, message: `turn ${turn}` }).toEqual([]);
  }
  expect(await page.evaluate('played')).toBeGreaterThan(5);
});
