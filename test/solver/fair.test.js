import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hiddenCount } from '../../src/core/position.ts';
import { ENGINE as KLONDIKE } from '../../src/games/klondike/engine/engine.ts';
import { FAIR as KLONDIKE_PROGRAM } from '../../src/games/klondike/solver/fair.ts';
import { FAIR_PLAYER as KLONDIKE_PLAYER } from '../../src/games/klondike/solver/players.ts';
import { ENGINE as SPIDER } from '../../src/games/spider/engine/engine.ts';
import { FAIR as SPIDER_PROGRAM } from '../../src/games/spider/solver/fair.ts';
import { FAIR_PLAYER as SPIDER_PLAYER } from '../../src/games/spider/solver/players.ts';
import { sightOf, unseenIn, withUnseen } from '../../src/solver/sight.ts';
import { seededRandom } from '../../tools/random.ts';
import { isStuck } from '../support/any-game.js';
import { runs } from '../support/arbitraries.js';
import { slow } from '../support/long.js';

function reshuffled(position, seed) {
  const random = seededRandom(seed);
  const cards = unseenIn(position).map((card) => [random(), card]);
  return withUnseen(
    position,
    cards.sort(([a], [b]) => a - b).map(([, card]) => card),
  );
}

describe.each([
  ['Klondike', KLONDIKE, KLONDIKE_PLAYER, KLONDIKE_PROGRAM],
  ['Spider', SPIDER, SPIDER_PLAYER, SPIDER_PROGRAM],
])('%s', (_, engine, { advise, approves }, program) => {
  const unseenCount = (position) => unseenIn(position).length;
  /** After poor play, of any length. */
  const positions = fc
    .tuple(
      fc.integer({ min: 1, max: 1e6 }),
      fc.constantFrom(...engine.variants),
      fc.array(fc.nat(), { maxLength: 300, size: 'max' }),
    )
    .map(([deal, variant, picks]) =>
      picks.reduce(
        (position, pick) => {
          const moves = engine.legalMoves(position);
          return moves.length ? engine.step(position, moves[pick % moves.length]).position : position;
        },
        engine.deal(deal, variant),
      ),
    );
  const holds = (count, test) => fc.assert(fc.asyncProperty(positions, fc.nat(), test), runs(count, count / 5));

  it('gives the same advice, from the same bytes, however the unseen cards lie', () =>
    holds(60, async (position, seed) => {
      const other = reshuffled(position, seed);
      expect(program.encode(sightOf(other))).toEqual(program.encode(sightOf(position)));
      expect(await advise(other)).toEqual(await advise(position));
    }));

  it('stops at the first new card, and has no move only at a dead end', () =>
    holds(150, async (position) => {
      const { moves } = await advise(position);
      let last = position;
      for (const move of moves) {
        expect(unseenCount(last)).toBe(unseenCount(position));
        last = engine.step(last, move).position;
      }
      if (!moves.length && !isStuck(engine, position)) expect(await canTurnCard(position)).toBe(false);
    }));

  /** Spider's dead ends are only those of a few positions. */
  async function canTurnCard(start) {
    const reached = new Map([[JSON.stringify(start.columns), start]]);
    for (const position of reached.values()) {
      if (engine === KLONDIKE || hiddenCount(position) < hiddenCount(start)) return true;
      for (const move of reached.size < 2000 ? engine.legalMoves(position) : []) {
        const next = engine.step(position, move).position;
        reached.set(JSON.stringify(next.columns), next);
      }
    }
    return false;
  }

  slow('comes to an end by advice after advice, and wins most games of the usual kind', async () => {
    let wins = 0;
    for (let deal = 1; deal <= 12; deal++) {
      let position = engine.deal(deal, engine.variants[0]);
      for (let moves, asked = 0; (moves = (await advise(position)).moves).length; asked++) {
        expect(asked).toBeLessThan(150);
        for (const move of moves) position = engine.step(position, move).position;
      }
      wins += engine.isWon(position);
    }
    expect(wins).toBeGreaterThanOrEqual(7);
  });

  it('approves of its own first move', () =>
    holds(40, async (position) => {
      const [move] = (await advise(position)).moves;
      const step = move && engine.step(position, move);
      fc.pre(step && unseenCount(position) > 1);
      expect(await approves(position, step)).toBe(true);
    }));

  it('can be cancelled between its slices, and refuses what is no position', async () => {
    const work = new AbortController();
    const advice = advise(engine.deal(1, engine.variants[0]), { signal: work.signal });
    work.abort();
    await expect(advice).rejects.toMatchObject({ name: 'AbortError' });
    await expect(advise({ columns: [] })).rejects.toMatchObject({ code: 'bad-position' });
  });
});
