import { describe, expect, it } from 'vitest';
import { History } from '../../src/core/history.ts';
import { ENGINE } from '../../src/games/spider/engine/engine.ts';
import { SPIDER } from '../../src/games/spider/game.ts';
import { Tableau } from '../../src/table/tableau.ts';
import * as engine from '../../src/games/spider/engine/index.ts';
import { isStuck } from '../support/any-game.js';

const { dailyDeal, deal, isWon, parseBoard, parseMoves, play } = engine;
const DEAL = { from: 's', to: 'all', count: 10 };

/** A board of two suits that has one run of each left. */
function lastTwo(text) {
  const lines = `Completed: KS KS KS KH KH KH|${text}`.split('|');
  return parseBoard([...lines, ...Array(10 - lines.filter((line) => line[0] === ':').length).fill(':')].join('\n'));
}
const after = (start, text) => new History(ENGINE, start, parseMoves(start, text));

it('deals 54 cards, with the same ranks for any number of suits', () => {
  const { columns, hidden, stock } = deal(1);
  expect([columns[0], hidden, stock.length]).toEqual([
    ['3S', 'AS', 'KS', '7S', '3S', '8S'],
    [5, 4, 4, 5, 4, 4, 5, 4, 4, 5],
    50,
  ]);
  expect(deal(1, { suits: 4 }).stock.map(([rank]) => rank)).toEqual(stock.map(([rank]) => rank));
});

describe('the rules', () => {
  const start = lastTwo(': <KH> KS QS JS TS 9S 8S 7S 6S 5S 4S|: 4H 3S 2S AS|: QH JH TH 9H 8H 7H 6H 5H|: 3H 2H AH');

  it('move only one suit together, onto any suit', () => {
    const codes = [
      ['2', '5', 4],
      ['4', '1', 3],
      ['4', '3', 3],
      ['2', '5', 2],
    ].map(([from, to, count]) => {
      try {
        return play(start, { from, to, count }) && 'legal';
      } catch ({ code }) {
        return code;
      }
    });
    expect(codes).toEqual(['not-a-run', 'legal', 'column-order', 'legal']);
  });

  it('clear a finished run, turn the card under it, and notice the win', () => {
    const { position, steps } = after(start, '21');
    expect([position.columns[0], position.hidden[0], position.completed.at(-1), ENGINE.score(start, steps)]).toEqual([
      ['KH'],
      0,
      'S',
      599,
    ]);
    expect(isWon(after(start, '21 31 21 41').position)).toBe(true);
  });

  it('deal no row onto an empty column, unless fewer than ten cards are on the table', () => {
    const row = 'Stock: AS 2H 3H 4H 5H 6H 7H 8H 9H TH';
    const full = lastTwo(`${row}|: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S|: KH QH JH AH`);
    expect(() => play(full, DEAL)).toThrow('empty-column');
    expect(isStuck(ENGINE, full)).toBe(false);
    const few = lastTwo(`${row} KS QS JS TS 9S 8S 7S 6S 5S 4S|: 3S 2S|: KH QH JH AH`);
    expect(play(few, DEAL).columns[0]).toEqual(['3S', '2S', 'AS']);
  });

  it('clear a run that a deal finishes', () => {
    const others = ['KH', 'QH', 'JH', 'AH', '2H', '3H', '4H', '5H', '6H 7H 8H 9H TH JH QH KH AH']
      .map((cards) => `|: ${cards}`)
      .join('');
    const text = `Completed: KS KS KS KS KH|Stock: AH 2H 3H 4H 5H 6H 7H 8H 9H TH|: KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H${others}`;
    const { completed, columns } = play(parseBoard(text.replaceAll('|', '\n')), DEAL);
    expect([completed.join(''), columns[0]]).toEqual(['SSSSHH', []]);
  });

  it('send a tap to the same suit first', () => {
    const position = lastTwo(': 5H|: 4S 3S 2S AS|: KS QS JS TS 9S 8S 7S 6S 5S|: KH QH JH TH 9H 8H 7H 6H|: AH 2H 3H 4H');
    expect(new Tableau(SPIDER, position).tap({ from: '2', count: 4 }).to).toBe('3');
  });
});

it('takes random and daily deals from 1 to 31,999, and never 14934', () => {
  const all = new Set(Array.from({ length: 31_998 }, (_, index) => ENGINE.randomDeal((index + 0.5) / 31_998)));
  expect([all.size, all.has(14_934), all.has(1), all.has(31_999)]).toEqual([31_998, false, true, true]);
  expect(['2026-12-25', '2027-01-31'].map((date) => dailyDeal(date))).toMatchInlineSnapshot(`
    [
      8651,
      4446,
    ]
  `);
});

it('an unchecked hint splits a run to fill a column, and then deals', () => {
  const seen = [lastTwo('Stock: AS 2H 3H 4H 5H 6H 7H 8H 9H TH|: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S|: AH KH QH JH')];
  while (seen.at(-1).stock.length && seen.length < 200)
    seen.push(play(seen.at(-1), SPIDER.solver.guess(seen.at(-1), seen)));
  expect(seen.at(-1).stock).toEqual([]);
});
