import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { originOf } from '../../src/core/engine.ts';
import { formatPosition } from '../../src/formats/board-writer.ts';
import { formatGame, parseGame } from '../../src/formats/game-text.ts';
import { formatState } from '../../src/formats/state.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import {
  deal,
  formatBoard,
  formatMoves,
  isWon,
  parseBoard,
  parseMoves,
  play,
} from '../../src/games/freecell/engine/index.ts';
import { solve } from '../../src/games/freecell/solver/index.ts';
import { findProgram } from '../../tools/browsers.ts';
import { endgamePlayed, game, runs } from '../support/arbitraries.js';
import { publishedSolutions, readData, withData } from '../support/data.js';
import { CAPACITY, move, position } from '../support/positions.js';
import fc from 'fast-check';
import { slow } from '../support/long.js';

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
    expect(() => parseMoves(deal(1), '1a 2b\n3a')).toThrow(
      'Line 2: Move 3 (3a) is illegal. That cell already holds a card.',
    );
    expect(() => parseMoves(deal(1), '1a 2b\n3x')).toThrow('Line 2: "3x" is not a move.');
  });

  slow('are refused over 100,000, and read up to that', () => {
    expect(() => parseMoves(deal(1), '1aab'.repeat(50_001))).toThrow(expect.objectContaining({ code: 'too-large' }));
    expect(parseMoves(deal(1), `1a${'abba'.repeat(49_999)}`)).toHaveLength(99_999);
  });

  withData('win in all 208 published solutions', () => {
    const solutions = publishedSolutions();
    expect(solutions).toHaveLength(208);
    expect(solutions.filter(({ number, text }) => !wins(deal(number), text))).toEqual([]);
  });

  it.runIf(findProgram('fc-solve')).each(['-m -snx', '-m -sn', '-m', '-sam', '-p -t -sam', '-p -t -sam -sn'])(
    'win as fc-solve %s prints them, on the command line and pasted',
    (flags) => {
      for (let number = 1; number <= 25; number++) {
        const { stdout } = spawnSync('fc-solve', ['-l', 'lg', ...flags.split(' '), '-'], {
          input: formatBoard(deal(number)),
          encoding: 'utf8',
        });
        expect(wins(deal(number), stdout), `deal ${number}`).toBe(true);
        const { origin, moves } = parseGame(ENGINE, stdout, originOf(ENGINE, number, 4));
        expect(isWon(moves.reduce(play, origin.start))).toBe(true);
      }
    },
  );

  it('win with every count left out, and with spare moves after the win', async () => {
    for (let number = 1; number <= 60; number++) {
      const text = formatMoves(deal(number), (await solve(deal(number), { goal: 'first' })).moves);
      expect(wins(deal(number), `${text.replace(/v./g, '')} 12 3h`), `deal ${number}`).toBe(true);
    }
  });

  slow('give up on the counts of a list that has too many', () => {
    const run = position(['QH JS TH 9S 8H 7S 6H 5S 4H', '* KS', '* QD', '* KC', '* KD']);
    expect(isWon(parseMoves(run, '16 67 78 81 '.repeat(5000)).reduce(play, run))).toBe(false);
  });

  it.each([
    '-=-=-=-\n\nMove a card from stack 9 to freecell 0',
    '-=-=-=-\nPut the ace home',
    '# 1a 2b',
    '# A comment\nMy moves were these ones: 1a 2b',
  ])('are never read as none: %j', (text) => {
    expect(() => parseMoves(deal(1), text)).toThrow('is not a move');
  });

  it.runIf(findProgram('fc-solve'))(
    'are asked for where fc-solve printed only boards, and keep the deal that its first board is',
    () => {
      const printed = (...flags) =>
        spawnSync('fc-solve', [...flags, '-'], { input: formatPosition(ENGINE, deal(1)), encoding: 'utf8' }).stdout;
      expect(() => parseMoves(deal(1), printed())).toThrow('Run it with -m');
      expect(() => parseGame(ENGINE, printed('-p'), originOf(ENGINE, 1, 4))).toThrow('Run it with -m');
      expect(parseGame(ENGINE, printed('-p', '-t', '-sam'), originOf(ENGINE, 1, 4)).origin.deal).toBe(1);
    },
  );

  withData('read as other programs write them', () => {
    const typed = (name) => readData(`typed/${name}.txt`);
    expect([wins(deal(1), typed('deal-1-worded-moves')), wins(deal(4), typed('deal-4-bare-counts'))]).toEqual([
      true,
      true,
    ]);
    expect(parseMoves(deal(1), typed('deal-1-spare-move'))).toHaveLength(39);
    expect(wins(parseBoard(typed('cell-hole')), typed('cell-hole.moves'))).toBe(true);
    expect(parseBoard(typed('deal-1-rows-with-colons'))).toEqual(deal(1));
    const lengths = (name) =>
      parseBoard(typed(name))
        .columns.map(({ length }) => length)
        .join('');
    expect(['blank-first-column', 'blank-last-column'].map(lengths)).toEqual(['02211110', '22111100']);
  });
});

describe('a pasted game', () => {
  const present = originOf(ENGINE, 5, 4);

  it('comes back as it was copied out, from a deal or a board', () => {
    fc.assert(
      fc.property(game, fc.boolean(), ({ number, start, moves }, numbered) => {
        const origin = { deal: numbered ? number : null, start };
        expect(parseGame(ENGINE, formatGame(ENGINE, origin, moves), originOf(ENGINE, 5, 2))).toMatchObject({
          origin,
          moves,
        });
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
    ['Deal 1, my moves: 1a 2b', 1, 2],
    ['https://example.test/?lang=uk&deal=617#guide', 617, 0],
    [
      `Try this: https://example.test/play#freecell=${formatState(ENGINE, originOf(ENGINE, 1, 4), [move('1a')])}_40_90`,
      1,
      1,
    ],
    [formatBoard(deal(9)), null, 0],
  ])('reads %j', (text, number, moveCount) => {
    const { origin, moves } = parseGame(ENGINE, text, present);
    expect([origin.deal, moves.length]).toEqual([number, moveCount]);
  });

  it('has the cell count that it names, or four, or the one that the player chose', () => {
    const cellsOf = (text, chosen) => parseGame(ENGINE, text, originOf(ENGINE, 5, 3), chosen).origin.start.cells.length;
    const texts = [
      formatPosition(ENGINE, deal(1, { cells: 2 })),
      '617',
      'https://example.test/?deal=617&cells=1',
      '1a 2b',
      'v1-2-1-AI',
    ];
    expect(texts.map((text) => cellsOf(text))).toEqual([2, 4, 1, 3, 2]);
    expect(texts.map((text) => cellsOf(text, 3))).toEqual([3, 3, 3, 3, 3]);
  });

  it('is the player’s own unless it is a bare solution', async () => {
    const origin = originOf(ENGINE, 1, 4);
    const { moves } = await solve(origin.start);
    const texts = [
      formatGame(ENGINE, origin, moves.slice(0, 5)),
      formatGame(ENGINE, origin, moves),
      formatGame(ENGINE, { ...origin, deal: null }, moves),
      `#1\n${formatMoves(origin.start, moves)}`,
    ];
    expect(texts.map((text) => parseGame(ENGINE, text, present).played)).toEqual([true, true, true, false]);
  });

  it('names the line of a fault', () => {
    expect(() => parseGame(ENGINE, `${formatBoard(deal(1))}Moves:\n1a\n2a`, present)).toThrow('Line 13: Move 2');
    expect(() => parseGame(ENGINE, 'hello there', present)).toThrow('is not a move');
  });

  withData('reads every published solution for the deal in its heading', () => {
    for (const { number, text } of publishedSolutions()) {
      const { origin, moves, played } = parseGame(ENGINE, text, present);
      expect([origin.deal, played, isWon(moves.reduce(play, origin.start))]).toEqual([number, false, true]);
    }
  });
});
