import { describe, expect, it } from 'vitest';
import { Oracle } from '../../src/coach/oracle.ts';
import { reviewGame } from '../../src/coach/review.ts';
import { History } from '../../src/core/history.ts';
import { STRATEGY } from '../../src/games/spider/coach/strategy.ts';
import { ENGINE } from '../../src/games/spider/engine/engine.ts';
import { keyOf } from '../../src/games/spider/engine/position.ts';
import { solve } from '../../src/games/spider/solver/index.ts';
import { english } from '../../src/games/spider/texts/en.ts';
import { translator } from '../../src/locale/translate.ts';
import { followHints } from '../support/any-game.js';
import { sayReason } from '../support/texts.js';
import * as engine from '../../src/games/spider/engine/index.ts';

const { deal, isWon, legalMoves, play } = engine;
const t = translator('en', [{ en: english }]);

describe('the coach', () => {
  function counting() {
    const counter = { searches: 0 };
    return {
      counter,
      strategy: { ...STRATEGY, solve: (...given) => ++counter.searches && solve(...given) },
    };
  }

  it('wins by hints after one search, and its reasons speak Spider', async () => {
    const { strategy, counter } = counting();
    const reasons = [];
    await followHints(strategy, deal(1, { suits: 2 }), (position, line) =>
      reasons.push(sayReason(t, strategy.explain(position, line))),
    );
    expect(counter.searches).toBe(1);
    for (const words of ['turns a card', 'empties column', 'joins a suit', 'finishes a run'])
      expect(reasons.join()).toContain(words);
    expect(reasons.join()).not.toMatch(/spades|hearts|\{/);
  });

  it('repairs a move that can be taken back, without a search', async () => {
    const { strategy, counter } = counting();
    const oracle = new Oracle(strategy);
    const { line } = await oracle.advise(deal(1, { suits: 2 }));
    const onLine = new Set(line.map(({ position }) => keyOf(position)));
    const strays = line.slice(0, -1).flatMap(({ position }) =>
      legalMoves(position)
        .map((move) => play(position, move))
        .filter(
          (stray) =>
            !onLine.has(keyOf(stray)) && legalMoves(stray).some((back) => keyOf(play(stray, back)) === keyOf(position)),
        )
        .slice(0, 1),
    );
    expect(strays.length).toBeGreaterThan(10);
    for (const stray of strays) expect(isWon((await oracle.advise(stray)).line.at(-1).position)).toBe(true);
    expect(counter.searches).toBe(1);
  });

  it('reviews a sample of the positions', async () => {
    const { strategy, counter } = counting();
    const start = deal(1);
    const { steps } = new History(ENGINE, start, (await solve(start)).moves);
    const { bars } = await reviewGame(strategy, { start, steps });
    expect([bars[0].to > 5, counter.searches <= 14, bars.at(-1).remaining]).toEqual([true, true, 0]);
  });
});
