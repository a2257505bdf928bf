/* Boards of all three games, as people and programs write them. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { originOf } from '../../src/core/engine.ts';
import { FreecellError } from '../../src/core/errors.ts';
import { parseBoard } from '../../src/formats/board-reader.ts';
import { formatBoard, formatPosition } from '../../src/formats/board-writer.ts';
import { parseGame } from '../../src/formats/game-text.ts';
import { notationOf } from '../../src/formats/move-text.ts';
import { ENGINE as freecell } from '../../src/games/freecell/engine/engine.ts';
import { ENGINE as klondike } from '../../src/games/klondike/engine/engine.ts';
import { ENGINE as spider } from '../../src/games/spider/engine/engine.ts';
import { runs } from '../support/arbitraries.js';
import { readData, withData } from '../support/data.js';
import { slow } from '../support/long.js';

/** A deal after some random play, which prefers moves that uncover a card. */
const positionsOf = (engine) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: 1e6 }),
      fc.constantFrom(...engine.variants),
      fc.oneof(fc.constant([]), fc.array(fc.noBias(fc.nat(999)), { maxLength: 120, size: 'max' })),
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

const wordsOf = ({ columns, hidden }, mark = (card) => `<${card}>`) =>
  columns.map((cards, at) => cards.map((card, depth) => (depth < hidden?.[at] ? mark(card) : card)));
const rowsOf = (columns) =>
  Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, depth) => columns.map((c) => c[depth]));
const lines = (lists, label = () => '') => lists.map((words, at) => label(at) + words.join(' ')).join('\n');
const grid = (position, cell, separator) =>
  rowsOf(wordsOf(position))
    .map((row) => row.map(cell).join(separator).trimEnd())
    .join('\n');
const hasHidden = ({ hidden }) => hidden?.some(Boolean);
const isFresh = (position) =>
  position.columns.flat().length + (position.stock?.length ?? 0) === (position.suits ? 104 : 52) &&
  !position.waste?.length &&
  position.columns.every((cards, at) => !position.hidden || cards.length === position.hidden[at] + 1);

/** Each writes the columns, or gives nothing for a position that it would not fully show. */
const STYLES = {
  'labelled piles': (position) => lines(wordsOf(position), (at) => `Pile ${at + 1}: `),
  'piles from the last': (position) =>
    lines(wordsOf(position).reverse(), (at) => `Pile ${position.columns.length - at}: `),
  'bare columns': (position) => lines(wordsOf(position)),
  'square brackets': (position) =>
    lines(
      wordsOf(position, (card) => `[${card}]`),
      () => ': ',
    ),
  'top card first': (position) => hasHidden(position) && lines(wordsOf(position).map((words) => words.reverse())),
  'lower case face down': (position) => lines(wordsOf(position, (card) => card.toLowerCase())),
  'rows flush left': (position) => grid(position, (word = '') => word.padEnd(4), ' '),
  'rows centred': (position) => grid(position, (word = '  ') => (word.length > 2 ? word : ` ${word} `), ' '),
  'rows with dashes': (position) => grid(position, (word = '--') => word, ' '),
  'rows with commas': (position) => grid(position, (word = '') => word, ','),
  'rows with tabs': (position) => grid(position, (word = '') => word, '\t'),
  'rows with no gaps': (position) =>
    hasHidden(position) && isFresh(position) && lines(rowsOf(wordsOf(position)).map((row) => row.filter(Boolean))),
};

const HEADS = [
  (text) => text,
  (text) => text.replace('Stock:', 'Deck:').replace(/(Draw|Suits):/, '$1'),
  (text) => text.replace('Stock:', 'Draw pile:'),
  (text) => `My game of 12 May\n\n${text}`,
  (text) => text.replace('Draw: 3', 'draw three').replace(/Suits: (\d)/, '$1 suits'),
];

describe.each([freecell, klondike, spider])('$name', (engine) => {
  it.each(Object.keys(STYLES))('in the style "%s" is the same position, or refused', (style) => {
    let [written, read] = [0, 0];
    fc.assert(
      fc.property(positionsOf(engine), fc.constantFrom(...HEADS), (position, head) => {
        const columns = STYLES[style](position);
        // Eight lines of cards with no gap among them are fc-solve's columns.
        if (!columns || (engine === freecell && style.startsWith('rows') && columns.split('\n').length === 8)) return;
        const text = `${head(formatPosition(engine, position).replace(/^:.*\n/gm, ''))}${columns}\n`;
        written++;
        try {
          expect(parseBoard(engine, text), text).toEqual(position);
          read++;
        } catch (error) {
          if (!(error instanceof FreecellError)) throw error;
          expect(parseBoard(engine, error.example)).toBeTruthy();
        }
      }),
      runs(100),
    );
    expect(read).toBeGreaterThanOrEqual(0.75 * written);
  });
});

const drawThree = formatBoard(klondike, klondike.deal(38, 3));

it.each(['Draw 3', 'draw-3', 'Klondike, draw three', '3-card draw', '# Draw3'])('%j is draw 3', (title) => {
  expect(parseBoard(klondike, drawThree.replace('Draw: 3', title)).draw).toBe(3);
});

it.each([
  ['Draw: 3', 'Turn 3', 'unknown-rule'],
  ['Draw: 3', 'Draw: 3\nRedeals: 2', 'unknown-rule'],
  ['Draw: 3', '# three cards at a time', 'unknown-rule'],
  ['Draw: 3', 'Ziehen: 3', 'unknown-rule'],
  ['Draw: 3', '3 Karten ziehen', 'unknown-rule'],
  ['Draw: 3', 'Klondike by threes', 'unknown-rule'],
  [/<\w+>/g, '??', 'unseen-card'],
  ['<3D> <6S>', '3D <6S>', 'face-down-on-top'],
  [/Stock:(.*)/, 'Talon: ==>$1 <==', 'unread-form'],
  [/^[^]*$/, '{"tableau piles": [["JC"]]}', 'unread-form'],
])('a board where %s becomes %j is refused, with an example', (from, to, code) => {
  const refusal = expect.objectContaining({ code, example: expect.stringContaining('Stock:') });
  const text = drawThree.replace(from, to);
  expect(() => parseGame(klondike, text, originOf(klondike, 1, 1))).toThrow(refusal);
});

it('Klondike is read from three digits a card', () => {
  const position = klondike.deal(7, 1);
  const digits = (card) =>
    String('A23456789TJQK'.indexOf(card[0]) + 1).padStart(2, '0') + ('CDHS'.indexOf(card[1]) + 1);
  const text = [...rowsOf(position.columns).flat().filter(Boolean), ...position.stock].map(digits).join('');
  expect(parseGame(klondike, text, originOf(klondike, 1, 1)).origin.start).toEqual(position);
});

it.each([
  ['ranks only', (text) => text.replace(/(?<=\b\w)S\b/g, '')],
  ['clubs', (text) => text.replace(/(?<=\b\w)S\b/g, 'C')],
  ['a line for each row to deal', (text) => text.replace(/Stock:.*/, (line) => line.replace(/(?: \w\w){10}/g, '$&\n'))],
])('one-suit Spider is read in %s', (_, restyle) => {
  fc.assert(
    fc.property(positionsOf(spider), (position) => {
      fc.pre(position.suits === 1);
      expect(parseBoard(spider, restyle(formatBoard(spider, position)))).toEqual(position);
    }),
    runs(30),
  );
});

it('a run that is finished on a Spider board leaves it', () => {
  const run = [...'KQJT98765432A'].map((rank) => `${rank}S`);
  const text = `Completed:${' KS'.repeat(6)}\n: ${run.join(' ')}\n: ${run.slice(1).join(' ')}\n: KS${'\n:'.repeat(7)}`;
  expect(parseBoard(spider, text)).toMatchObject({ completed: { length: 7 }, columns: { 0: [] } });
});

it.each(['75 71 deal 21', 'deal 21 deal', '75\ndeal\ndeal'])('the word "deal" in %j presses the stock', (typed) => {
  const origin = originOf(spider, 21, 1);
  // Whatever follows the first row must be legal there.
  const [before] = typed.split('deal');
  const { parseMoves, formatMoves } = notationOf(spider);
  const dealt = parseMoves(origin.start, `${before} s`).reduce(
    (at, move) => spider.step(at, move).position,
    origin.start,
  );
  const text = typed.replace('21', formatMoves(dealt, spider.legalMoves(dealt).slice(0, 1)));
  const moves = parseMoves(origin.start, text.replaceAll('deal', 's'));
  expect(parseMoves(origin.start, text)).toEqual(moves);
  expect(parseGame(spider, text, origin)).toMatchObject({ origin: { deal: 21 }, moves });
});

it('moves on the line of a heading are kept', () => {
  expect(parseGame(spider, '#21 75 71', originOf(spider, 1, 1)).moves).toHaveLength(2);
});

describe('the typed files', () => {
  const typed = (name) => readData(`typed/stock/${name}`);
  const engineOf = (name) => (name.startsWith('spider') ? spider : klondike);
  const open = (name) => parseGame(engineOf(name), typed(name), originOf(engineOf(name), 21, 1));

  withData('give the right boards and moves', () => {
    for (const form of ['rows-aligned.txt', 'rows-spreadsheet.csv', 'top-card-first.txt', 'deck-label.txt'])
      expect(open(`klondike-${form}`).origin.start, form).toEqual(klondike.deal(33, 3));
    expect(parseBoard(klondike, typed('klondike-digit-string.txt'), 3)).toEqual(klondike.deal(33, 3));
    for (const form of ['draw-without-colon', 'lower-case-face-down'])
      expect(open(`klondike-${form}.txt`).origin.start, form).toEqual(klondike.deal(38, 3));
    for (const form of ['rows', 'stock-on-five-lines', 'ranks-only', 'one-suit-clubs'])
      expect(open(`spider-${form}.txt`).origin.start, form).toEqual(spider.deal(21, 1));
    const row = spider.legalMoves(spider.deal(21, 1)).at(-1);
    const dealt = [row, row, row, row].reduce((at, move) => spider.step(at, move).position, spider.deal(21, 1));
    expect(open('spider-ten-rows.txt').origin.start).toEqual(dealt);
    expect(open('spider-moves-with-the-word-deal.txt')).toMatchObject({ moves: { length: 90 }, played: false });
  });

  withData('are refused with the cause', () => {
    for (const form of ['numbered-piles.txt', 'talon-arrows.txt', 'solvitaire.json', 'kpat.xml'])
      expect(() => open(`klondike-${form}`), form).toThrow('Boards in this form are not read.');
    expect(() => open('klondike-unknown-cards.txt')).toThrow('Every card must be known');
  });
});

// Time that grew with the square of the length would run into the test's limit many times over.
slow.each([`${' '.repeat(80)}\n`, ' ', 'Stock: AS\n', 'FC: AS\nFC: -\n', 'title\n\n', '?deal=.', 'draw '])(
  'a flood of %j is refused',
  (unit) => {
    const flood = unit.repeat(100_000 / unit.length);
    for (const engine of [freecell, klondike, spider]) {
      const present = originOf(engine, 1, engine.variants[0]);
      for (const head of ['#7\n', 'Stock: AS\n'])
        expect(() => parseGame(engine, `${head}${flood}\nx9`, present)).toThrow(FreecellError);
    }
  },
);

slow('a state with too many moves is called too long', () => {
  const read = () => parseGame(freecell, `v1-4-1-${'1a'.repeat(100_001)}`, originOf(freecell, 1, 4));
  expect(read).toThrow(expect.objectContaining({ code: 'bad-state', detail: { isTooLong: true } }));
});
