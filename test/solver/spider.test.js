import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RANKS } from '../../src/core/cards.ts';
import { keyOf } from '../../src/games/spider/engine/position.ts';
import { solve } from '../../src/games/spider/solver/index.ts';
import { dice, naiveVerdict, shuffled } from '../support/any-game.js';
import { runs } from '../support/arbitraries.js';
import * as engine from '../../src/games/spider/engine/index.ts';

const { deal, isWon, play } = engine;

describe('the solver', () => {
  /** Two or three runs' cards. Few ranks lie on top, so that there are few moves and many of these are lost. */
  function smallPosition(roll) {
    const suits = [...'SHS'].slice(roll(2));
    const cards = shuffled(
      suits.flatMap((suit) => RANKS.map((rank) => rank + suit)),
      roll,
    );
    const stock = cards.splice(0, suits.length > 2 ? 10 * roll(2) : 0);
    const isAwkward = (card) => Number('A3579JK'.includes(card[0]) && roll(12) > 0);
    const sorted = cards
      .map((card) => [isAwkward(card), card])
      .sort(([a], [b]) => b - a)
      .map(([, card]) => card);
    const columns = Array.from({ length: 10 }, () => []);
    sorted.forEach((card, index) => columns[index % 10].unshift(card));
    const completed = [...'SSSSHHHH'].filter(
      (suit, index) => index % 4 >= suits.filter((each) => each === suit).length,
    );
    return { columns, hidden: columns.map(({ length }) => length - 1), stock, completed, suits: 2 };
  }

  it('calls lost only what a search that prunes nothing cannot win', async () => {
    const seen = { solved: 0, unsolvable: 0, all: 0 };
    await fc.assert(
      fc.asyncProperty(dice, async (roll) => {
        const position = smallPosition(roll);
        const { status } = await solve(position, { goal: 'first', nodeLimit: 300_000 });
        const naive = status === 'unsolvable' ? naiveVerdict(engine, keyOf, position, 2000) : status;
        if (naive) expect(status, engine.formatBoard(position)).toBe(naive);
        seen[naive]++;
        seen.all++;
      }),
      runs(300),
    );
    expect(Math.min(seen.solved, seen.unsolvable), JSON.stringify(seen)).toBeGreaterThan(seen.all / 10);
  });

  it('gives the same line every time, and is not sure when a limit stops it', async () => {
    const start = deal(1, { suits: 4 });
    const { moves } = await solve(start);
    expect(isWon(moves.reduce(play, start))).toBe(true);
    expect((await solve(start)).moves).toEqual(moves);
    expect([await solve(start, { nodeLimit: 1000 }), await solve(start, { memoryLimit: 250_000 })]).toEqual([
      { status: 'unknown' },
      { status: 'unknown' },
    ]);
    await expect(solve(start, { signal: AbortSignal.timeout(1) })).rejects.toThrow('timeout');
  });
});
