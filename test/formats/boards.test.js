import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deal, formatBoard, parseBoard } from '../../src/games/freecell/engine/index.ts';
import { endgamePlayed, game, runs } from '../support/arbitraries.js';
import { readData, withData } from '../support/data.js';

const played = fc.oneof(game, endgamePlayed).map(({ end }) => end);
const SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };
const CARD = /\b([A2-9TJQK])([CDHS])\b/g;

const rowsOf = ({ columns }, gap, separator) =>
  Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, depth) =>
    columns.map((cards) => cards[depth] ?? gap).join(separator),
  ).join('\n');

const HABITS = {
  tens: (text) => text.replace(/\bT(?=[CDHS]\b)/g, '10'),
  symbols: (text) => text.replace(CARD, (_, rank, suit) => rank + SYMBOLS[suit]),
  emoji: (text) => text.replace(CARD, (_, rank, suit) => `${rank}${SYMBOLS[suit]}\ufe0f`),
  commas: (text) => text.replace(/(?<=\b\w[CDHS]) (?=\w[CDHS]\b)/g, ', '),
  tabs: (text) => text.replace(/(?<=\b\w[CDHS]) (?=\w[CDHS]\b)/g, '\t'),
  lower: (text) => text.toLowerCase(),
  title: (text) => `My hardest game\n${text}`,
  blanks: (text) => `\n\n${text}\n \n`,
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  bom: (text) => `\ufeff${text}`,
};

describe('a board', () => {
  it('comes back as it was written', () => {
    fc.assert(
      fc.property(played, (position) => {
        const cells = position.cells.length;
        expect(parseBoard(formatBoard(position), { cells })).toEqual(position);
      }),
      runs(200),
    );
  });

  it('reads the same in any mix of typing habits', () => {
    fc.assert(
      fc.property(played, fc.subarray(Object.keys(HABITS)), (position, habits) => {
        const text = habits.reduce((typed, habit) => HABITS[habit](typed), formatBoard(position));
        expect(parseBoard(text, { cells: position.cells.length })).toEqual(position);
      }),
      runs(400),
    );
  });

  it.each([
    ['spaces', '', ' '],
    ['dashes', '--', ' '],
    ['commas', '', ','],
    ['tabs', '', '\t'],
  ])('reads a deal in rows with %s', (_, gap, separator) => {
    expect(parseBoard(rowsOf(deal(617), gap, separator))).toEqual(deal(617));
  });

  it('never misreads a game in rows: it is right, or refused', () => {
    let read = 0;
    fc.assert(
      fc.property(
        played,
        fc.constantFrom(['--', ' '], ['  ', ' '], ['', ','], ['', '\t']),
        (position, [gap, separator]) => {
          const rows = rowsOf(position, gap, separator);
          // Eight lines of nothing but cards and single spaces are fc-solve's columns.
          fc.pre(gap !== '  ' || rows.split('\n').length !== 8);
          const text = `${formatBoard(position).split('\n', 2).join('\n')}\n${rows}`;
          try {
            expect(parseBoard(text, { cells: position.cells.length })).toEqual(position);
            read++;
          } catch (error) {
            expect(['column-count', 'rows-or-columns'], `${error.message}\n${text}`).toContain(error.code);
          }
        },
      ),
      runs(400),
    );
    expect(read).toBeGreaterThan(200);
  });

  it.each([
    ['JD', 'JX', 'Line 3: "JX" is not a card.'],
    ['JD', '\x1b[2J', 'Line 3: "?[2J" is not a card.'],
    ['5H', 'JD', 'Line 10: JD appears twice.'],
    [' 5H', '', 'Missing: 5H.'],
    ['\n: 5H', ' 5H', 'Found 7 columns'],
  ])('names the fault when %j becomes %j', (from, to, message) => {
    expect(() => parseBoard(formatBoard(deal(1)).replace(from, to))).toThrow(message);
  });

  it('is refused if its cells hold more than the game has', () => {
    const text = formatBoard(deal(1)).replace(' 6S', '').replace(' 9C', '').replace('- -', '6S 9C');
    expect(() => parseBoard(text, { cells: 1 })).toThrow('2 cards are in cells');
  });

  it('takes a 1 for an ace, and rows that each start with a colon', () => {
    expect(parseBoard(formatBoard(deal(1)).replace(/\bA(?=[CDHS]\b)/g, '1'))).toEqual(deal(1));
    expect(parseBoard(rowsOf(deal(617), '', ' ').replace(/^/gm, ': '))).toEqual(deal(617));
  });

  it('takes an empty line for an empty column, wherever it stands', () => {
    fc.assert(
      fc.property(played, (position) => {
        const text = formatBoard(position).replace(/^: ?/gm, '');
        fc.pre(position.columns.some((cards) => cards.length));
        expect(parseBoard(text, { cells: position.cells.length })).toEqual(position);
      }),
      runs(400),
    );
  });

  it.each([
    ['Freecells:      KH', ['KH', null, null, null]],
    ['FC: - KH', [null, 'KH', null, null]],
    ['FC: - - - -\nFC: - KH', [null, 'KH', null, null]],
    ['FC: KH - - -\nFC: KH - - -', ['KH', null, null, null]],
    ['FC: KH\nFC: -', ['KH', null, null, null]],
  ])('reads the cells %j', (line, cells) => {
    expect(parseBoard(`Founds: H-Q C-K D-K S-Q\n${line}\n: KS${'\n:'.repeat(7)}`).cells).toEqual(cells);
  });

  it('is refused over 1 MB', () => {
    expect(() => parseBoard(' '.repeat(1_000_001))).toThrow(expect.objectContaining({ code: 'too-large' }));
  });
});

withData('reads the boards of fc-solve’s users', () => {
  const board = (name, cells) => parseBoard(readData(`boards/${name}.board`), { cells });
  expect(board('24-with-no-trailing-newline')).toEqual(deal(24));
  expect(board('ms24-with-founds-0')).toEqual(deal(24));
  expect(board('24-mid').columns[2]).toEqual([]);
  expect(board('24-mid-with-colons').cells).toEqual(['6S', '8H', 'QD', '4S']);
  expect(board('2freecells-24-mid-with-colons', 2).cells).toEqual(['7D', null]);
  expect(() => board('24-with-7-cols')).toThrow('7 columns');
  expect(() => board('24-with-stray-d-char')).toThrow('Line 8: "d"');
  expect(() => board('24-with-stray-d-char-in-freecells')).toThrow('Line 1: "d"');
});
