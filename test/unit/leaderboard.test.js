import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { deal } from '../../src/games/freecell/engine/index.ts';
import { formatState, originOf } from '../../src/games/freecell/engine/state.ts';
import { solve } from '../../src/games/freecell/solver/index.ts';
import { example } from '../support/docs.js';

it('the docs’ server check accepts a win of the contest’s deal, and nothing else', async () => {
  writeFileSync(
    'build/leaderboard.js',
    example('embedding.md', 'On the server').replace('freecell-game/engine', '../dist/lib/engine.js'),
  );
  const { scoreOf } = await import(`${process.cwd()}/build/leaderboard.js`);
  const win = async (origin) => formatState(origin, (await solve(origin.start)).moves);
  const state = await win(originOf(617, 4));
  expect(scoreOf(state)).toBe((state.length - 'v1-4-617-'.length) / 2);
  const others = [originOf(1, 4), originOf(617, 3), { deal: null, start: deal(617) }];
  for (const claim of [
    state.slice(0, -2),
    state.replace('617', '618'),
    ...(await Promise.all(others.map(win))),
    undefined,
    {},
  ]) {
    expect(scoreOf(claim)).toBeNull();
  }
});
