import { expect, it, vi } from 'vitest';
import { Coach } from '../../src/coach/coach.ts';
import { runSteps } from '../../src/core/dead-end.ts';
import { parseBoard } from '../../src/formats/board-reader.ts';
import { parseState } from '../../src/formats/state.ts';
import { ENGINE as freecell } from '../../src/games/freecell/engine/engine.ts';
import { solve } from '../../src/games/freecell/solver/index.ts';
import { STRATEGY } from '../../src/games/spider/coach/strategy.ts';
import { ENGINE as spider } from '../../src/games/spider/engine/engine.ts';
import { isOutOfReach } from '../../src/games/spider/engine/loose.ts';
import { DEAL_ROW } from '../../src/games/spider/engine/position.ts';
import { isStuck } from '../support/any-game.js';
import { runs } from '../support/arbitraries.js';
import { slow } from '../support/long.js';
import { SPIDER_DEAD_END, SPIDER_UNSETTLED } from '../support/states.js';

const positionsOf = (engine, start, moves) =>
  moves.reduce((line, move) => [...line, engine.step(line.at(-1), move).position], [start]);

function endOf(engine, state) {
  const { origin, moves } = parseState(engine, state);
  return positionsOf(engine, origin.start, moves).at(-1);
}

it.each(['v1-4-110-AZBhANAGAxBQAvAG', 'v1-4-101-ArBKBfALAhAvBfAr'])(
  'the short line from %s is short',
  async (state) => {
    expect((await solve(endOf(freecell, state))).moves.length).toBeLessThan(45);
  },
);

slow('where every beam fails, the line is still short', async () => {
  const board = `Foundations: S-A\nFreecells: - - -\n: 7D QD JD 4H 9C QS 6D 5C 4D\n: 2C KS 4C QC 6H 5S\n: AH AD TC 6S 8C 9D JC TD
: 7H KD 9H 9S QH 3C 6C 5H\n: AC 7C 7S TS KC\n: 2S JS 8S 8D 3D\n: 5D 2D 3H 3S 2H\n: TH 4S KH JH 8H\n# (3 cells)`;
  expect((await solve(parseBoard(freecell, board, 3))).moves.length).toBeLessThan(80);
});

it('a dead end of 180 positions is proved', () => {
  expect(isStuck(spider, endOf(spider, SPIDER_DEAD_END))).toBe(true);
});

it('the loose game never calls a position on a winning line lost', async () => {
  let checked = 0;
  for (let deal = 1; deal <= runs(20, 2).numRuns; deal++) {
    const start = spider.deal(deal, deal % 2 ? 2 : 4);
    const { moves = [] } = await STRATEGY.solve(start, { goal: 'first', nodeLimit: 3_000_000 });
    for (const position of positionsOf(spider, start, moves).filter(({ stock }) => !stock.length)) {
      expect(runSteps(isOutOfReach(position, 'win'))).toBe(false);
      if (!spider.isWon(position)) expect(runSteps(isOutOfReach(position, 'gain'))).toBe(false);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(30);
});

it('a hint that gives up does not keep the verdict from a whole search', async () => {
  const search = vi.fn(async () => ({ status: 'unknown' }));
  const coach = new Coach({ ...STRATEGY, solve: search });
  const position = endOf(spider, SPIDER_UNSETTLED);
  for (const ask of ['hint', 'hint', 'verdict', 'verdict', 'hint']) await coach[ask](position, {});
  expect(search.mock.calls.map(([, { nodeLimit }]) => nodeLimit)).toEqual([STRATEGY.hintNodes, Infinity]);
});

it('a deal has a reason while a good-looking move is in sight', () => {
  const start = spider.deal(13658, 2);
  expect(STRATEGY.explain(start, [spider.step(start, DEAL_ROW)]).key).toBe('dealsFirst');
});
