import { buildSync } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { formatBoard } from '../../src/formats/board-writer.ts';
import { serve } from '../../tools/server.ts';
import { hosts } from '../support/hosts.js';
import { pointOn, usePages, waitFor } from '../support/pages.js';
import { ENGINE } from './golf.js';
import { slow } from '../support/long.js';

const { visit } = usePages();

/** The first win that trying every move finds. */
function winningLine(position, seen = new Set()) {
  if (ENGINE.isWon(position)) return [];
  const key = [position.columns.map(({ length }) => length), position.stock.length, position.waste.at(-1)[0]].join();
  if (seen.has(key)) return undefined;
  seen.add(key);
  for (const move of ENGINE.legalMoves(position)) {
    const rest = winningLine(ENGINE.step(position, move).position, seen);
    if (rest) return [move, ...rest];
  }
  return undefined;
}

async function openGolf(attributes) {
  const [script] = buildSync({
    entryPoints: ['test/architecture/golf.js'],
    bundle: true,
    write: false,
    conditions: ['production'],
  }).outputFiles;
  const html = `<meta charset="utf-8"><script src="/clock.js"></script><script>${script.text}</script><golf-game id="game" ${attributes}></golf-game>`;
  const site = await serve(
    'dist',
    (request, response) =>
      hosts(request, response) || Boolean(response.setHeader('content-type', 'text/html').end(html)),
  );
  onTestFinished(() => site.close());
  return visit(site.origin);
}

const textOf = (page, selector) => page.$eval(`pierce/${selector}`, ({ innerText }) => innerText);

slow(
  'a fourth game is played by pointer and keys, saved, resumed and won, with no code of its own in src',
  async () => {
    const page = await openGolf('deal="2" wrap="1" style="--freecell-duration:0s"');
    const line = winningLine(ENGINE.deal(2, 1));
    const tap = async ({ from }) => {
      const depth = (await page.evaluate('game.position')).columns[from - 1]?.length - 1;
      await page.evaluate('clock.separateTaps()');
      await page.mouse.click(...(await pointOn(page, from === 's' ? '[data-pile=s]' : `[data-at="${from}-${depth}"]`)));
    };

    await page.mouse.click(...(await pointOn(page, '[data-at="1-0"]')));
    expect(await textOf(page, '[part=notice] p')).toBe('This card is covered.');
    for (const move of line.slice(0, 20)) await tap(move);
    const { state, position } = await page.evaluate('({ state: game.state, position: game.position })');
    expect(state).toMatch(/^golf-v1-1-2-\w{60}$/);

    await page.reload();
    expect(await page.evaluate('[game.position, game.wrap, game.undo(), game.redo()]')).toEqual([
      position,
      1,
      true,
      true,
    ]);
    await page.focus('pierce/.board');
    for (const { from } of line.slice(20)) await page.keyboard.type(from === 's' ? 'd' : `${from}0`);
    await waitFor(page, '.win');
    expect(await page.evaluate('[game.moveCount, game.statistics.won]')).toEqual([line.length, 1]);
  },
);

it('it has boards and dialogs, and with no solver, no hints', async () => {
  const page = await openGolf('deal="2"');
  expect(await page.evaluate('game.hint()')).toEqual({ move: null, status: 'disabled' });
  expect(await textOf(page, '[part=toolbar]')).not.toContain('Hint');
  for (const name of ['newGame', 'menu', 'settings', 'statistics', 'calendar', 'find', 'share', 'ownGame', 'backup']) {
    await page.evaluate(`game.openDialog('${name}').then(() => game.updateComplete)`);
    expect(await textOf(page, 'dialog'), name).not.toMatch(/\b[a-z]+[A-Z]\w+\s|\{|undefined/);
  }
  const start = ENGINE.deal(7, 1);
  await page.evaluate((board) => (window.game.board = board), formatBoard(ENGINE, start));
  expect(await page.evaluate('game.position')).toEqual(start);
});
