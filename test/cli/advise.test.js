import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import * as klondike from '../../src/games/klondike/engine/index.ts';
import { advise } from '../../src/games/klondike/solver/index.ts';
import * as spider from '../../src/games/spider/engine/index.ts';

const run = (input, ...args) =>
  spawnSync(process.execPath, ['dist/lib/cli.js', 'advise', '-', ...args], { input, encoding: 'utf8' });
const hidden = (board, mark = '??') => board.replace(/<(\w\w)>/g, mark);
const START = klondike.deal(2, { draw: 3 });
const BOARD = klondike.formatBoard(START);

it('gives the same advice for a board with ?? as for the deal itself, in words', async () => {
  const { moves, words } = JSON.parse(run(hidden(BOARD, '[??]'), '--game', 'klondike', '--json').stdout);
  expect({ moves }).toEqual(await advise(START));
  const { status, stdout } = run(hidden(BOARD).toLowerCase(), '--game', 'klondike');
  expect([status, stdout.trim().split('\n').at(-1)]).toEqual([0, words.at(-1)]);
});

it('needs no stock in Spider, and names the suits as they were written', () => {
  const board = hidden(spider.formatBoard(spider.deal(1, { suits: 1 }))).replace(/^Stock.*\n/m, '');
  const { status, stdout } = run(board.replace(/(?<=\b[2-9TJQKA])S\b/g, 'C'), '--game', 'spider');
  expect([status, stdout]).toEqual([0, expect.stringContaining('of clubs')]);
});

it.each([
  [hidden(BOARD).replace(/(?<=Stock: )\w\w/, '??'), 'klondike', 'Turn through the stock once'],
  [hidden(BOARD).replace('?? ', ''), 'klondike', 'lacks 21 cards, but has ?? for 20. Write one ?? for each'],
  [hidden(BOARD).replace(/^Stock.*\n/m, ''), 'klondike', 'has ?? for 21. Turn through the stock once'],
  [BOARD, 'freecell', 'No card is hidden in freecell'],
])('says what is wrong, case %#', (board, game, message) => {
  expect(run(board, '--game', game)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
