import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { originOf } from '../../src/core/engine.ts';
import { formatState } from '../../src/formats/state.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { dailyDeal, deal } from '../../src/games/freecell/engine/index.ts';
import { solve } from '../../src/games/freecell/solver/index.ts';
import { example } from '../support/docs.js';

it('the docs’ server check accepts a win of the day’s deal, and nothing else', async () => {
  mkdirSync('build', { recursive: true });
  writeFileSync(
    'build/leaderboard.js',
    example('embedding.md', 'On the server').replace('freecell-game/engine', '../dist/lib/engine.js'),
  );
  const { scoreOf } = await import(`${process.cwd()}/build/leaderboard.js`);
  const win = async (origin) => formatState(ENGINE, origin, (await solve(origin.start)).moves);
  const date = '2026-12-25';
  const number = dailyDeal(date);
  const state = await win(originOf(ENGINE, number, 4));
  expect(scoreOf(state, date)).toBe(state.split('-')[3].length / 2);
  expect([scoreOf(state, '2026-12-26'), scoreOf(state, 'junk')]).toEqual([null, null]);
  const others = [originOf(ENGINE, 1, 4), originOf(ENGINE, number, 3), { deal: null, start: deal(number) }];
  for (const claim of [
    state.slice(0, -2),
    state.replace(number, number + 1),
    ...(await Promise.all(others.map(win))),
    undefined,
    {},
  ]) {
    expect(scoreOf(claim, date)).toBeNull();
  }
});
