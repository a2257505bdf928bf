import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkedCopy } from '../../src/core/board.ts';
import { History } from '../../src/core/history.ts';
import { unorderedKey } from '../../src/core/position.ts';
import { usefulMove } from '../../src/games/freecell/engine/choice.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { deal, isWon, legalMoves, play } from '../../src/games/freecell/engine/index.ts';
import { PILES } from '../../src/games/freecell/engine/position.ts';
import { capacity, refusalOf, step } from '../../src/games/freecell/engine/rules.ts';
import { FREECELL } from '../../src/games/freecell/game.ts';
import { Tableau } from '../../src/table/tableau.ts';
import { endgame, endgamePlayed, game, runs } from '../support/arbitraries.js';
import { CAPACITY, move, position, RANKS } from '../support/positions.js';

const played = fc.oneof(game, endgamePlayed);

describe('a move', () => {
  it('takes 8 cards with one cell and two empty columns, and 4 into one of those', () => {
    expect(capacity(CAPACITY)).toBe(8);
    expect(refusalOf(CAPACITY, move('13v8'))).toBeUndefined();
    expect(refusalOf(CAPACITY, move('12v9'))).toBe('run-too-long');
    expect(refusalOf(CAPACITY, move('17v4'))).toBeUndefined();
    expect(refusalOf(CAPACITY, move('17v5'))).toBe('run-too-long');
  });

  it.each([
    ['11', 'bad-move'],
    ['h1', 'bad-move'],
    ['12v0', 'bad-move'],
    ['d1', 'empty-pile'],
    ['27v2', 'not-a-run'],
    ['1dv2', 'one-card-only'],
    ['1a', 'cell-taken'],
    ['1h', 'foundation-order'],
    ['12', 'column-order'],
  ])('%s is refused as %s', (text, code) => {
    expect(() => play(CAPACITY, move(text))).toThrow(expect.objectContaining({ name: 'FreecellError', code }));
  });

  it('cannot use a cell that the game does not have', () => {
    expect(refusalOf(deal(1, { cells: 2 }), move('1c'))).toBe('bad-move');
    expect(legalMoves(deal(1, { cells: 0 }))).toEqual([]);
  });

  it('is listed exactly if it is legal', () => {
    const every = PILES.flatMap((from) =>
      PILES.flatMap((to) => Array.from({ length: 13 }, (_, index) => ({ from, to, count: index + 1 }))),
    );
    const names = (moves) => moves.map(({ from, to, count }) => from + to + count).sort();
    fc.assert(
      fc.property(played, ({ end }) => {
        expect(names(legalMoves(end))).toEqual(names(every.filter((each) => !refusalOf(end, each))));
      }),
      runs(60),
    );
  });

  it('keeps the deck whole and leaves the old position alone', () => {
    fc.assert(
      fc.property(played, ({ end }) => {
        const before = JSON.stringify(end);
        for (const each of legalMoves(end)) checkedCopy(ENGINE, play(end, each));
        expect(JSON.stringify(end)).toBe(before);
      }),
      runs(100),
    );
  });
});

describe('automatic moves', () => {
  it('wait for the first move', () => {
    const start = position(['* KH', 'KS AS']);
    expect(start.foundations.S).toBe(0);
    expect(step(start, move('1a')).auto).toContain('AS');
    expect(deal(2).foundations).toEqual({ C: 0, D: 0, H: 0, S: 0 });
  });

  it('take aces and twos, and a three only once both twos of the other colour are home', () => {
    expect(step(position(['* KS KH', '3S 2S AS', '2H AH']), move('1a')).auto.sort()).toEqual(['2H', '2S', 'AH', 'AS']);
    expect(step(position(['* KS KH', '3S 2S AS', '2H AH', '2D AD']), move('1a')).auto).toContain('3S');
  });

  it('finish any game whose columns all descend', () => {
    const descending = (cards) => [...cards].sort((a, b) => RANKS.indexOf(b[0]) - RANKS.indexOf(a[0]));
    fc.assert(
      fc.property(endgame(13), (start) => {
        const sorted = { ...start, columns: start.columns.map(descending) };
        const toCellOrHome = legalMoves(sorted).filter(({ to }) => to > '9');
        for (const each of toCellOrHome) expect(isWon(play(sorted, each))).toBe(true);
      }),
      runs(200),
    );
  });
});

describe('a tap', () => {
  const target = (at, from, count = 1) => new Tableau(FREECELL, at).tap({ from, count })?.to;

  it('prefers home, then a column to build on, then a cell', () => {
    const at = position(['* KH', 'KS AS', 'KC 2H', 'KD 3C', 'QS 9D']);
    expect(['2', '3', '5'].map((from) => target(at, from))).toEqual(['h', '4', 'a']);
  });

  it('takes a king or a run to an empty column, but never a whole column', () => {
    const at = position(['* KH', 'KS 9H 8S', 'QD JC']);
    expect([target(at, '1'), target(at, '2', 2), target(at, '3', 2)]).toEqual(['4', '4', undefined]);
  });
});

it('an unchecked hint is legal and goes somewhere new', () => {
  fc.assert(
    fc.property(game, ({ start, end }) => {
      const guess = usefulMove(end, [start]);
      const known = [start, end].map(unorderedKey);
      if (guess) expect(known).not.toContain(unorderedKey(play(end, guess)));
      else for (const each of legalMoves(end)) expect(known).toContain(unorderedKey(play(end, each)));
    }),
    runs(60),
  );
});

it('undo and redo in any order give the position of that many moves', () => {
  fc.assert(
    fc.property(played, fc.array(fc.integer({ min: -2, max: 42 })), ({ start, moves }, stops) => {
      const history = new History(ENGINE, start, moves);
      for (const stop of stops) {
        history.seek(stop);
        if (stop >= 0 && stop <= moves.length) expect(history.cursor).toBe(stop);
        expect(history.position).toEqual(moves.slice(0, history.cursor).reduce(play, start));
      }
    }),
    runs(50),
  );
});
