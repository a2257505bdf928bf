import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkedCopy } from '../../src/core/board.ts';
import { localDate } from '../../src/core/dates.ts';
import { dailyDealOf } from '../../src/core/engine.ts';
import { parseDeal } from '../../src/formats/numbers.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { deal } from '../../src/games/freecell/engine/index.ts';
import { runs } from '../support/arbitraries.js';
import { jsonLines, withData } from '../support/data.js';

const dailyAt = (date) => dailyDealOf(ENGINE, localDate(date.getTime()), 4);
const anyDeal = fc.integer({ min: 1, max: 8_589_934_591 });

it('deals number 1 as Windows does', () => {
  expect(deal(1).columns.map(([card]) => card)).toEqual(['JD', '2D', '9H', 'JC', '5D', '7H', '7C', '5H']);
  expect(deal(1).columns.map(({ length }) => length)).toEqual([7, 7, 7, 7, 6, 6, 6, 6]);
});

it.each([
  [2_147_483_647, '9S JH 7S 5S 5D 5C 7D'],
  [2_147_483_648, 'QH 3H 7D 4D TS QD 6D'],
  [4_294_967_296, 'TS 3S KC 4H 9H 3H 4D'],
  [8_589_934_591, 'TC 8S 8C 6C 5H 5C 9C'],
])('deals %i, at the edge of a range of numbers, as fc-solve does', (number, firstColumn) => {
  expect(deal(number).columns[0].join(' ')).toBe(firstColumn);
});

withData('agrees with every published layout', () => {
  const layouts = jsonLines('layouts.jsonl');
  expect(layouts).toHaveLength(21);
  for (const { deal: number, columns } of layouts)
    expect(deal(number).columns.map((cards) => cards.join(' '))).toEqual(columns);
});

it('deals a whole deck for any number', () => {
  fc.assert(
    fc.property(anyDeal, (number) => {
      expect(() => checkedCopy(ENGINE, deal(number))).not.toThrow();
    }),
    runs(300),
  );
});

it.each([-1, 5, 1.5, NaN])('refuses %s cells', (cells) => {
  expect(() => deal(1, { cells })).toThrow('0 to 4');
});

it.each([
  [' 617 ', 617],
  ['#617', 617],
  ['№ 11 982', 11982],
  ['№\u00a011\u202f982', 11982],
  ['11,982', 11982],
  ['0617', 617],
  [617, 617],
])('reads the deal number %j', (text, number) => {
  expect(parseDeal(ENGINE, text)).toBe(number);
});

it.each(['0', '-1', '1.5', '1,5', 'abc', '', '1e3', '0x10', '8589934592', '1,234 567', 1.5])('refuses %j', (text) => {
  expect(() => parseDeal(ENGINE, text)).toThrow('1 to 8,589,934,591');
});

it('reads any deal number as either language prints it', () => {
  fc.assert(
    fc.property(anyDeal, fc.constantFrom('en', 'uk'), (number, language) => {
      expect(parseDeal(ENGINE, number.toLocaleString(language))).toBe(number);
    }),
    runs(200),
  );
});

it('draws every deal from 1 to 99,999 but 11982', () => {
  const drawn = new Set(Array.from({ length: 99_998 }, (_, index) => ENGINE.randomDeal((index + 0.5) / 99_998)));
  expect([drawn.size, drawn.has(11982), ENGINE.randomDeal(0), ENGINE.randomDeal(1 - 2 ** -53)]).toEqual([
    99_998,
    false,
    1,
    99_999,
  ]);
});

it('gives one winnable deal for a whole calendar day, and another the next', () => {
  expect(dailyAt(new Date(2027, 0, 1, 0, 0))).toBe(2392);
  expect(dailyAt(new Date(2027, 0, 1, 23, 59))).toBe(2392);
  const years = Array.from({ length: 20_000 }, (_, day) => dailyAt(new Date(2026, 0, day, 12)));
  expect(new Set(years).size).toBe(years.length);
  expect(years.filter((number) => number < 1 || number > 99_999 || number === 11982)).toEqual([]);
});

it.each(['2026-02-30', '2026-1-5', '2026-12-25T10:00', 'today', '', undefined, new Date(0)])(
  'has no daily deal for %j',
  (date) => {
    expect(() => dailyDealOf(ENGINE, date, 4)).toThrow(expect.objectContaining({ code: 'bad-deal' }));
  },
);
