/* Every kind of notice, at the sizes of real screens, in the longest languages. SHOTS=<folder> also saves screenshots. */
import { describe, expect, it } from 'vitest';
import { slow } from '../support/long.js';
import { pointOn, usePages, waitFor } from '../support/pages.js';
import { LOSING_LINE, move, STUCK_LINE } from '../support/positions.js';
import { SPIDER_DEAD_END, SPIDER_UNSETTLED } from '../support/states.js';

const { visit } = usePages();

const SIZES = ['320x500', '360x560', '375x553', '640x280', '640x360', '600x960', '1024x700', '1280x800', '1920x1080'];
const NEAR_FINISH = 'Foundations: KC KD KH 8S|Stock: JS QS TS KS|: 9S|:|:|:|:|:|:'.replaceAll('|', '\n');

const playing = (line) => `game.newGame(1); for (const move of ${JSON.stringify(line.map(move))}) game.move(move);`;

/** For each notice: its game, and the script that brings it up. */
const NOTICES = {
  hint: ['freecell', 'game.newGame(617); await game.hint()'],
  kept: ['freecell', `${playing(['1a'])} game.newGame(11982)`],
  lost: ['freecell', `${playing(LOSING_LINE)} await game.check()`],
  rewound: ['freecell', `${playing(LOSING_LINE)} await game.undoToWinnable()`],
  stuck: ['freecell', `${playing(STUCK_LINE)} await until(() => inGame('.ways button').length === 3)`],
  watch: [
    'freecell',
    `game.newGame(1); await game.watch(); for (const _ of [1, 2]) inGame('.ways > button')[1].click()`,
  ],
  puzzle: [
    'freecell',
    `game.puzzle = 1740241; await until(() => inGame('.backToGame ~ .hint:not([aria-disabled])').length)`,
    'TD',
  ],
  peek: ['klondike', 'game.newGame(1); await game.hint()'],
  finish: [
    'klondike',
    `game.board = ${JSON.stringify(NEAR_FINISH)}; game.move({ from: '1', to: 'h', count: 1 }); await game.hint()`,
  ],
  unsure: ['spider', `game.state = '${SPIDER_UNSETTLED}'; await game.hint()`],
  dead: ['spider', `game.state = '${SPIDER_DEAD_END}'; await until(() => inGame('.ways button').length === 3)`],
};

const HELPERS = `const inGame = (selector) => game.shadowRoot.querySelectorAll(selector);
  const until = async (isDone) => { while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 20)); };`;

/** Runs in the page. */
function faultsOnScreen() {
  const root = window.game.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const boxOf = (node) => node.getBoundingClientRect();
  const isHit = (node) => {
    const { left, right, top, bottom } = boxOf(node);
    const points = [
      [left + 3, (top + bottom) / 2],
      [right - 3, (top + bottom) / 2],
      [(left + right) / 2, top + 3],
      [(left + right) / 2, bottom - 3],
    ];
    return points.every((point) => node.contains(root.elementFromPoint(...point)));
  };
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const zones = all('.board, .notice, .status, .toolbar');
  const named = (fault, nodes) =>
    nodes.map((node) => `${fault}: ${node.textContent.trim().slice(0, 30) || node.ariaLabel}`);
  return [
    ...named(
      'covered',
      all('.frame button:not(.reel *), .reel [aria-current], .fact b, [role=timer]')
        .filter((node) => node.offsetWidth)
        .filter((node) => !isHit(node)),
    ),
    ...named(
      'small',
      all('.frame button').filter((node) => node.offsetWidth && Math.min(node.offsetWidth, node.offsetHeight) < 44),
    ),
    ...named(
      'cut',
      all('.words, .ways button, .tool').filter(
        (node) => node.scrollHeight > node.clientHeight + 2 || node.scrollWidth > node.clientWidth + 1,
      ),
    ),
    ...named(
      'overlaps',
      zones.filter((zone) => zones.some((other) => other !== zone && overlap(boxOf(zone), boxOf(other)))),
    ),
  ];
}

const ADDRESSES = {
  site: (name, language) => `/${language}/${name === 'freecell' ? '' : `${name}/`}`,
  element: (name, language) =>
    `/page?${new URLSearchParams({ html: `<meta name="viewport" content="width=device-width"><script src="/files/${name}-game.js"></script><${name}-game id="game" lang="${language}" style="position: fixed; inset: 0"></${name}-game>` })}`,
};

describe.each([
  ['site', 'uk', it],
  ['site', 'de', slow],
  ['element', 'uk', slow],
  ['element', 'de', slow],
])('on the %s in %s', (place, language, test) => {
  test.each(Object.keys(NOTICES))('each control can be hit and each word read under the notice "%s"', async (kind) => {
    const [name, script, tapped] = NOTICES[kind];
    const page = await visit(ADDRESSES[place](name, language), {
      viewport: { width: 360, height: 560, hasTouch: true },
    });
    // The site would go to the page of another variant.
    await page.evaluate(`game.addEventListener('deal', (event) => event.stopImmediatePropagation(), true)`);
    await page.evaluate(
      `(async () => { ${HELPERS} game.defaults = { motion: 'off' }; await game.updateComplete; ${script} })()`,
    );
    if (tapped) {
      await page.touchscreen.tap(...(await pointOn(page, `[data-card=${tapped}]`)));
      await waitFor(page, '.tool.next:not([aria-disabled])');
    }
    await waitFor(page, '.notice');
    const faults = [];
    for (const size of SIZES) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewport({ width, height, hasTouch: true });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      faults.push(...(await page.evaluate(faultsOnScreen)).map((fault) => `${size} ${fault}`));
      if (process.env.SHOTS)
        await page.screenshot({ path: `${process.env.SHOTS}/${place}-${language}-${kind}-${size}.png` });
    }
    expect(faults).toEqual([]);
  });
});
