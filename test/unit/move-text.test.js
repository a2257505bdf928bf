import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatGame, parseGame } from '../../src/games/freecell/engine/game-text.ts';
import { deal, formatBoard, formatMoves, isWon, parseMoves, play } from '../../src/games/freecell/engine/index.ts';
import { formatState, originOf } from '../../src/games/freecell/engine/state.ts';
import { findProgram } from '../../tools/browsers.ts';
import { endgamePlayed, game, runs } from '../support/arbitraries.js';
import { publishedSolutions, withData } from '../support/data.js';
import { CAPACITY, move, position } from '../support/positions.js';

const wins = (start, text) => isWon(parseMoves(start, text).reduce(play, start));

describe('moves', () => {
  it('come back as they were written, with or without spaces and a heading', () => {
    const habits = [
      (text) => text,
      (text) => text.replace(/\s/g, ''),
      (text) => `Deal 12, by a friend\r\n${text.toUpperCase()}`,
    ];
    fc.assert(
      fc.property(fc.oneof(game, endgamePlayed), fc.constantFrom(...habits), ({ start, moves }, habit) => {
        fc.pre(moves.length > 0);
        expect(parseMoves(start, habit(formatMoves(start, moves)))).toEqual(moves);
      }),
      runs(300),
    );
  });

  it('carry a count into an empty column', () => {
    expect(formatMoves(CAPACITY, [move('17v3'), move('28')])).toBe('17v3 28v1');
  });

  it('take `free cells + 1` cards to an empty column, unless only another dialect is legal', () => {
    expect(parseMoves(CAPACITY, '17')).toEqual([move('17v2')]);
    const start = position(['QH JS TH 9S 8H 7S 6H 5S 4H', '* 9C', '* 5C', '* KC', '* KD', '* KH'], 'QS QC JD -');
    expect(parseMoves(start, '17 12')[0]).toEqual(move('17v2'));
    expect(parseMoves(start, '17 73')[0]).toEqual(move('17v2'));
    const wide = position(['QH JS TH 9S 8H 7S 6H 5S 4H', '* 8D', '* KS', '* KC', '* KD', '* KH'], 'QS QC JD -');
    expect(parseMoves(wide, '17 72')[0]).toEqual(move('17v4'));
  });

  it('name the first bad one', () => {
    expect(() => parseMoves(deal(1), '1a 2b\n3a')).toThrow('Line 2: Move 3 (3a) is illegal: cell-taken.');
    expect(() => parseMoves(deal(1), '1a 2b\n3x')).toThrow('Line 2: "3x" is not a move.');
  });

  it('are refused over 100,000, and read up to that', () => {
    expect(() => parseMoves(deal(1), '1aab'.repeat(50_001))).toThrow(expect.objectContaining({ code: 'too-large' }));
    expect(parseMoves(deal(1), `1a${'abba'.repeat(49_999)}`)).toHaveLength(99_999);
  });

  withData('win in all 208 published solutions', () => {
    const solutions = publishedSolutions();
    expect(solutions).toHaveLength(208);
    expect(solutions.filter(({ number, text }) => !wins(deal(number), text))).toEqual([]);
  });

  it.runIf(findProgram('fc-solve'))('win as fc-solve prints them, for boards as we print them', () => {
    for (let number = 1; number <= 40; number++) {
      const { stdout } = spawnSync('fc-solve', ['-l', 'lg', '-m', '-snx', '-'], {
        input: formatBoard(deal(number)),
        encoding: 'utf8',
      });
      expect(wins(deal(number), stdout), `deal ${number}`).toBe(true);
    }
  });
});

describe('a pasted game', () => {
  const present = originOf(5, 4);

  it('comes back as it was copied out, from a deal or a board', () => {
    fc.assert(
      fc.property(game, fc.boolean(), ({ number, start, moves }, numbered) => {
        const origin = { deal: numbered ? number : null, start };
        expect(parseGame(formatGame(origin, moves), originOf(5, 2))).toMatchObject({ origin, moves });
      }),
      runs(150),
    );
  });

  it.each([
    ['617', 617, 0],
    ['№ 11 982', 11982, 0],
    ['#1\n1a 2b', 1, 2],
    ['Deal #1 by a friend\n1a 2b', 1, 2],
    ['#1 1a 2b', 1, 2],
    ['Роздача № 11 982', 11982, 0],
    ['Пасьянс «Солітер». Роздача № 617. Чи зможете виграти?', 617, 0],
    ['FreeCell. Deal #617: won in 41 moves, 3:07.', 617, 0],
    ['1a 2c 3d', 5, 3],
    [`Try this: https://example.test/play#freecell=${formatState(originOf(1, 4), [move('1a')])}_40_90`, 1, 1],
    [formatBoard(deal(9)), null, 0],
  ])('reads %j', (text, number, moveCount) => {
    const { origin, moves } = parseGame(text, present);
    expect([origin.deal, moves.length]).toEqual([number, moveCount]);
  });

  it('names the line of a fault', () => {
    expect(() => parseGame(`${formatBoard(deal(1))}Moves:\n1a\n2a`, present)).toThrow('Line 13: Move 2');
    expect(() => parseGame('hello there', present)).toThrow('is not a move');
  });

  withData('reads every published solution for the deal in its heading', () => {
    for (const { number, text } of publishedSolutions()) {
      const { origin, moves, played } = parseGame(text, present);
      expect([origin.deal, played, isWon(moves.reduce(play, origin.start))]).toEqual([number, false, true]);
    }
  });
});
