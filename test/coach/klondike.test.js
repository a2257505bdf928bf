import { expect, it } from 'vitest';
import { createCoach, difficultyOf, STRATEGY } from '../../src/games/klondike/coach/strategy.ts';
import { english } from '../../src/games/klondike/texts/en.ts';
import { translator } from '../../src/locale/translate.ts';
import { followHints } from '../support/any-game.js';
import { sayReason } from '../support/texts.js';
import * as engine from '../../src/games/klondike/engine/index.ts';

const { deal } = engine;

it.each([1, 3])('in draw %i following hints wins, and no reason names a card', async (draw) => {
  const t = translator('en', [{ en: english }]);
  const reasons = [];
  for (const number of [2, 3, 5]) {
    await followHints(STRATEGY, deal(number, { draw }), (position, line) =>
      reasons.push(sayReason(t, STRATEGY.explain(position, line))),
    );
  }
  expect(reasons.join()).not.toMatch(/spades|hearts|clubs|diamonds|\{/);
  expect(new Set(reasons.map((text) => text.replace(/\d+/g, ''))).size).toBeGreaterThan(6);
});

it('finds a winnable deal of each difficulty', async () => {
  let next = 0;
  for (const difficulty of ['easy', 'medium', 'hard']) {
    const number = await createCoach().findDeal({ variant: 3, difficulty }, () => ++next);
    expect(await difficultyOf(number, 3)).toBe(difficulty);
  }
  const numbers = [12, 31, 2];
  expect(await createCoach().findDeal({ variant: 1 }, () => numbers.shift())).toBe(2);
});
