import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Oracle } from '../../src/coach/oracle.ts';
import { HORIZON } from '../../src/coach/reasons.ts';
import { findTurningPoint } from '../../src/coach/turning-point.ts';
import { buildsOn } from '../../src/core/cards.ts';
import { History } from '../../src/core/history.ts';
import { cardsIn, isHome, topOf, unorderedKey } from '../../src/core/position.ts';
import { difficultyOf } from '../../src/games/freecell/coach/difficulty.ts';
import { reasonOf } from '../../src/games/freecell/coach/reasons.ts';
import { createCoach, STRATEGY } from '../../src/games/freecell/coach/strategy.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { deal, isWon, parseBoard, play } from '../../src/games/freecell/engine/index.ts';
import { freeCells } from '../../src/games/freecell/engine/rules.ts';
import { solve } from '../../src/games/freecell/solver/index.ts';
import { runs } from '../support/arbitraries.js';
import { jsonLines, withData } from '../support/data.js';
import { move, position } from '../support/positions.js';
import { slow } from '../support/long.js';

const strategyWith = (solver) => ({ ...STRATEGY, solve: solver });
const oracleOn = (solver) => new Oracle(strategyWith(solver));
const stepsOf = (start, moves) => new History(ENGINE, start, moves).steps;
const unsure = async () => ({ status: 'unknown' });

const kindOf = (reason) => reason?.key.replace('Later', '');

/** Whether the line really does just what the reason says. */
function holds({ key, n: moves, card, column }, before, line) {
  if (key.endsWith('Later') !== (moves > 1 && key !== 'makesPlace')) return false;
  const [{ move: first, cards: moved, auto }] = line;
  const ahead = line.slice(0, HORIZON);
  const positions = [before, ...line.map((step) => step.position)];
  const firstAt = (test) => positions.findIndex(test);
  const under = cardsIn(before, first.from).filter((each) => !moved.includes(each));
  const baseAt = (index) => line[index].move.to !== 'h' && topOf(positions[index], line[index].move.to);
  const isBare = (position) => topOf(position, first.from) === card || isHome(position, card);
  return {
    wins: () => firstAt(isWon) === moves,
    frees: () =>
      under.includes(card) &&
      firstAt(isBare) === moves &&
      isHome(moves > 1 ? ahead.at(-1).position : positions[1], card),
    empties: () => column === first.from && firstAt((position) => !topOf(position, column)) === moves,
    goesHome: () => first.to === 'h' && auto.includes(card) && !moved.includes(card) && !under.includes(card),
    makesPlace: () =>
      !moved.includes(card) &&
      line[moves - 1].cards[0] === card &&
      [under.at(-1), moved[0]].includes(baseAt(moves - 1)) &&
      before.columns.every((cards) => !cards.length || !buildsOn(card, cards.at(-1))),
    clearsCell: () => freeCells(positions[1]) > freeCells(before),
    reaches: () =>
      card === under.at(-1) &&
      topOf(positions[1], first.from) === card &&
      ahead.some((step, index) => index && [...step.cards, ...step.auto, baseAt(index)].includes(card)),
  }[kindOf({ key })]();
}

/** Gives the kinds of the reasons on the way. */
async function followHints(start, oracle) {
  const seen = new Set();
  const kinds = [];
  for (let now = start; !isWon(now);) {
    expect(seen.has(unorderedKey(now))).toBe(false);
    seen.add(unorderedKey(now));
    const { line } = await oracle.advise(now);
    const reason = reasonOf(now, line);
    expect(!reason || holds(reason, now, line), JSON.stringify(reason)).toBe(true);
    kinds.push(kindOf(reason));
    now = play(now, line[0].move);
  }
  return kinds;
}

describe('hints', () => {
  it('win whole games on one line, never repeat a position, and give true reasons', async () => {
    for (let number = 1; number <= 25; number++) {
      const solver = vi.fn(solve);
      await followHints(deal(number), oracleOn(solver));
      expect(solver).toHaveBeenCalledOnce();
    }
  });

  slow('give only true reasons in hundreds of games, of every kind, and sometimes none', async () => {
    const kinds = new Set();
    const games = fc.sample(
      fc.tuple(fc.noBias(fc.integer({ min: 12_000, max: 99_999 })), fc.constantFrom(3, 4)),
      runs(300),
    );
    for (const [number, cells] of [[94_809, 4], [617, 4], ...games]) {
      const oracle = oracleOn(solve);
      if ((await oracle.advise(deal(number, { cells }))).verdict !== 'winnable') continue;
      for (const kind of await followHints(deal(number, { cells }), oracle)) kinds.add(kind);
    }
    expect(kinds.size).toBe(8);
  });

  it('ask the solver only once about a position that it is not sure of', async () => {
    const solver = vi.fn(unsure);
    const oracle = oracleOn(solver);
    for (const question of ['advise', 'verdict', 'advise']) await oracle[question](deal(1));
    expect(solver).toHaveBeenCalledOnce();
  });

  it('keep to their line when the player uses another free cell', async () => {
    const solver = vi.fn(solve);
    const oracle = oracleOn(solver);
    for (let now = deal(617); !isWon(now);) {
      const [{ move: hint }] = (await oracle.advise(now)).line;
      now = play(now, 'abcd'.includes(hint.to) ? { ...hint, to: 'abcd'[now.cells.lastIndexOf(null)] } : hint);
    }
    expect(solver).toHaveBeenCalledOnce();
  });

  it('leave out a loop in the solver’s line', async () => {
    const start = deal(1);
    const loop = ['1a', 'ab', 'ba'].map(move);
    const { moves } = await solve(loop.reduce(play, start));
    const looping = async () => ({ status: 'solved', moves: [...loop, ...moves] });
    await followHints(start, oracleOn(looping));
  });

  it('name the card that digging frees, and how soon', () => {
    const start = position(['* KH', 'KC AC 9D 5S']);
    const line = stepsOf(start, ['2a', '2b', '1c'].map(move));
    expect(reasonOf(start, line)).toEqual({ key: 'freesLater', card: 'AC', n: 2 });
  });

  it('claim nothing when the solver is not sure', async () => {
    const oracle = oracleOn(unsure);
    expect([await oracle.verdict(deal(1)), await oracle.advise(deal(1))]).toEqual(['unknown', { verdict: 'unknown' }]);
  });

  withData('judge every mid-game position rightly, and are followed to a win from a quarter of them', async () => {
    for (const [index, { board, status }] of jsonLines('midgame.jsonl').entries()) {
      const oracle = oracleOn(solve);
      expect(await oracle.verdict(parseBoard(board))).toBe(status === 'solved' ? 'winnable' : 'lost');
      if (status === 'solved' && index % 4 === 0) await followHints(parseBoard(board), oracle);
    }
  });
});

describe('the turning point', () => {
  it('is found by bisection, and is never wrong where some verdicts are unknown', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(200), fc.nat(200), fc.array(fc.nat(400)), async (lostAt, after, unknown) => {
        const verdictAt = vi.fn(async (at) => (unknown.includes(at) ? 'unknown' : at < lostAt ? 'winnable' : 'lost'));
        const { winnable, lost } = await findTurningPoint(lostAt + after, verdictAt);
        expect(winnable).toBeLessThan(lostAt);
        expect(lost).toBeGreaterThanOrEqual(lostAt);
        expect(unknown).not.toContain(winnable);
        if (unknown.length) return;
        expect([winnable, lost]).toEqual([lostAt - 1, lostAt]);
        expect(verdictAt.mock.calls.length).toBeLessThanOrEqual(9);
      }),
      runs(200),
    );
  });
});

describe('difficulty', () => {
  it('follows the fewest cells that win', async () => {
    expect(await Promise.all([164, 3, 1941].map((number) => difficultyOf(number)))).toEqual(['easy', 'medium', 'hard']);
  });

  // Each list ends with the first deal that fits, by facts from elsewhere: 164 and 892 need no cell, 11982 is
  // impossible, and 617 and 1941 are hard for people.
  it.each([
    [{ variant: 0 }, [1, 2, 24, 892]],
    [{ variant: 4 }, [11982, 1]],
    [{ variant: 4, difficulty: 'easy' }, [11982, 1941, 164]],
    [{ variant: 4, difficulty: 'hard' }, [11982, 164, 617]],
  ])('passes over the deals that do not fit %j', async (order, drawn) => {
    const left = [...drawn];
    expect([await createCoach().findDeal(order, () => left.shift()), left]).toEqual([drawn.at(-1), []]);
  });
});
