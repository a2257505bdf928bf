import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FREECELL } from '../../src/games/freecell/game.ts';
import { KLONDIKE } from '../../src/games/klondike/game.ts';
import { SPIDER } from '../../src/games/spider/game.ts';
import { metricsOf } from '../../src/table/metrics.ts';
import { slotOf, spotsOf } from '../../src/table/spots.ts';
import { Tableau } from '../../src/table/tableau.ts';
import { runs } from '../support/arbitraries.js';

const spaceOf = (width, height) => ({ game: { width, height }, board: { width, height: height - 110 } });

function playedOut({ engine }, deal, picks) {
  return picks.reduce(
    (position, pick) => {
      const moves = engine.legalMoves(position);
      return moves.length ? engine.step(position, moves[pick % moves.length]).position : position;
    },
    engine.deal(deal, engine.variants.at(deal % 2 ? 0 : -1)),
  );
}

it('every card lies on the board, and no two piles meet, at any size', () => {
  const games = fc.constantFrom(FREECELL, KLONDIKE, SPIDER);
  const play = fc.tuple(fc.integer({ min: 1, max: 999 }), fc.array(fc.nat(), { maxLength: 150, size: 'max' }));
  const size = fc.tuple(fc.integer({ min: 300, max: 2000 }), fc.integer({ min: 290, max: 1300 }));
  fc.assert(
    fc.property(games, play, size, fc.boolean(), fc.boolean(), (game, [deal, picks], sides, leftHanded, isLarge) => {
      const tableau = new Tableau(game, playedOut(game, deal, picks), leftHanded);
      const metrics = metricsOf(spaceOf(...sides), tableau, isLarge);
      const { card, board } = metrics;
      const spots = tableau.piles.flatMap((pile) =>
        [slotOf(metrics, pile), ...spotsOf(metrics, pile)].map((spot) => ({ ...spot, pile })),
      );
      const isOff = ({ x, y }) => x < 0 || y < 0 || x + card.width > board.width || y + card.height > board.height;
      const meet = (a, b) => a.pile !== b.pile && Math.abs(a.x - b.x) < card.width && Math.abs(a.y - b.y) < card.height;
      expect(spots.filter((a) => isOff(a) || spots.some((b) => meet(a, b))).map(({ pile }) => pile.place)).toEqual([]);
    }),
    runs(300, 100),
  );
});

it.each([KLONDIKE, SPIDER])('on an upright phone the stock is at the foot, by the thumb', (game) => {
  const cornerOf = (leftHanded) => {
    const tableau = new Tableau(game, playedOut(game, 1, []), leftHanded);
    const { x, y } = slotOf(metricsOf(spaceOf(390, 844), tableau, false), tableau.pileAt('s'));
    return [x > 300 ? 'right' : x < 50 && 'left', y > 600];
  };
  expect([false, true].map(cornerOf)).toEqual([
    ['right', true],
    ['left', true],
  ]);
});
