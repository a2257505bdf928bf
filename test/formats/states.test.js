import { describe, expect, it } from 'vitest';
import { formatLink, parseLink } from '../../src/formats/link.ts';
import { formatState, summarise } from '../../src/formats/state.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { isWon, replay } from '../../src/games/freecell/engine/index.ts';
import { endgamePlayed, game, runs } from '../support/arbitraries.js';
import fc from 'fast-check';

describe('a state string', () => {
  it('is URL-safe, and replays to the same game', () => {
    fc.assert(
      fc.property(fc.oneof(game, endgamePlayed), ({ number = null, start, moves, end }) => {
        const state = formatState(ENGINE, { deal: number, start }, moves);
        expect(encodeURIComponent(state)).toBe(state);
        expect(replay(state)).toEqual({ deal: number, cells: end.cells.length, position: end, moves, won: isWon(end) });
        expect(summarise(ENGINE, state)).toMatchObject({
          deal: number,
          variant: end.cells.length,
          moveCount: moves.length,
        });
        const link = { state, challenge: { moveCount: 52, elapsed: 61_000 } };
        expect(parseLink('freecell', formatLink('freecell', link))).toEqual(link);
      }),
      runs(200),
    );
  });

  it.each(['', 'v2-4-1', 'v1-5-1', 'v1-4-0', 'v1-4-1-A', 'v1-4-1-AA', 42, null])('%j is refused', (state) => {
    expect(() => replay(state)).toThrow(expect.objectContaining({ code: 'bad-state' }));
  });
});
