import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Oracle } from '../../src/coach/oracle.ts';
import { reviewGame } from '../../src/coach/review.ts';
import { RANKS } from '../../src/core/cards.ts';
import { History } from '../../src/core/history.ts';
import * as engine from '../../src/games/spider/engine/index.ts';
import { keyOf } from '../../src/games/spider/engine/position.ts';
import { mentorWith } from '../../src/games/spider/mentor.ts';
import { RULES } from '../../src/games/spider/rules.ts';
import { solve } from '../../src/games/spider/solver/index.ts';
import { SPIDER } from '../../src/games/spider/spider.ts';
import { TEXTS } from '../../src/games/spider/texts/index.ts';
import { translator } from '../../src/locale/translate.ts';
import { runs } from '../support/arbitraries.js';
import { dice, followHints, naiveVerdict, shuffled } from '../support/stock.js';

const { dailyDeal, deal, isWon, legalMoves, parseBoard, parseMoves, play } = engine;
const DEAL = { from: 's', to: 'all', count: 10 };
const t = translator('en', [TEXTS]);

/** A board of two suits that has one run of each left. */
function lastTwo(text) {
  const lines = `Completed: KS KS KS KH KH KH|${text}`.split('|');
  return parseBoard([...lines, ...Array(10 - lines.filter((line) => line[0] === ':').length).fill(':')].join('\n'));
}
const after = (start, text) => new History(RULES, start, parseMoves(start, text));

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
    expect([position.columns[0], position.hidden[0], position.completed.at(-1), RULES.score(steps)]).toEqual([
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
    expect(RULES.isStuck(full)).toBe(false);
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
    expect(SPIDER.tableau(position, {}).tap({ from: '2', count: 4 }).to).toBe('3');
  });
});

it('takes random and daily deals from 1 to 31,999, and never 14934', () => {
  const all = new Set(Array.from({ length: 31_998 }, (_, index) => RULES.randomDeal((index + 0.5) / 31_998)));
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
  while (seen.at(-1).stock.length && seen.length < 200) seen.push(play(seen.at(-1), SPIDER.guess(seen.at(-1), seen)));
  expect(seen.at(-1).stock).toEqual([]);
});

describe('the solver', () => {
  /** Two or three runs' cards. Few ranks lie on top, so that there are few moves and many of these are lost. */
  function smallPosition(roll) {
    const suits = [...'SHS'].slice(roll(2));
    const cards = shuffled(
      suits.flatMap((suit) => RANKS.map((rank) => rank + suit)),
      roll,
    );
    const stock = cards.splice(0, suits.length > 2 ? 10 * roll(2) : 0);
    const isAwkward = (card) => Number('A3579JK'.includes(card[0]) && roll(12) > 0);
    const sorted = cards
      .map((card) => [isAwkward(card), card])
      .sort(([a], [b]) => b - a)
      .map(([, card]) => card);
    const columns = Array.from({ length: 10 }, () => []);
    sorted.forEach((card, index) => columns[index % 10].unshift(card));
    const completed = [...'SSSSHHHH'].filter(
      (suit, index) => index % 4 >= suits.filter((each) => each === suit).length,
    );
    return { columns, hidden: columns.map(({ length }) => length - 1), stock, completed, suits: 2 };
  }

  it('calls lost only what a search that prunes nothing cannot win', async () => {
    const seen = { solved: 0, unsolvable: 0, all: 0 };
    await fc.assert(
      fc.asyncProperty(dice, async (roll) => {
        const position = smallPosition(roll);
        const { status } = await solve(position, { goal: 'first', nodeLimit: 300_000 });
        const naive = status === 'unsolvable' ? naiveVerdict(engine, keyOf, position, 2000) : status;
        if (naive) expect(status, engine.formatBoard(position)).toBe(naive);
        seen[naive]++;
        seen.all++;
      }),
      runs(300),
    );
    expect(Math.min(seen.solved, seen.unsolvable), JSON.stringify(seen)).toBeGreaterThan(seen.all / 10);
  });

  it('gives the same line every time, and is not sure when a limit stops it', async () => {
    const start = deal(1, { suits: 4 });
    const { moves } = await solve(start);
    expect(isWon(moves.reduce(play, start))).toBe(true);
    expect((await solve(start)).moves).toEqual(moves);
    expect([await solve(start, { nodeLimit: 1000 }), await solve(start, { memoryLimit: 250_000 })]).toEqual([
      { status: 'unknown' },
      { status: 'unknown' },
    ]);
    await expect(solve(start, { signal: AbortSignal.timeout(1) })).rejects.toThrow('timeout');
  });
});

describe('the coach', () => {
  function counting() {
    const counter = { searches: 0 };
    return {
      counter,
      mentor: mentorWith(
        (...given) => ++counter.searches && solve(...given),
        () => undefined,
      ),
    };
  }

  it('wins by hints after one search, and its reasons speak Spider', async () => {
    const { mentor, counter } = counting();
    const reasons = [];
    await followHints(new Oracle(mentor), mentor, deal(1, { suits: 2 }), (position, line) =>
      reasons.push(mentor.explain(position, line)?.text(t)),
    );
    expect(counter.searches).toBe(1);
    for (const words of ['turns a card', 'empties column', 'joins a suit', 'finishes a run'])
      expect(reasons.join()).toContain(words);
    expect(reasons.join()).not.toMatch(/spades|hearts|\{/);
  });

  it('repairs a move that can be taken back, without a search', async () => {
    const { mentor, counter } = counting();
    const oracle = new Oracle(mentor);
    const { line } = await oracle.advise(deal(1, { suits: 2 }));
    const onLine = new Set(line.map(({ position }) => keyOf(position)));
    const strays = line.slice(0, -1).flatMap(({ position }) =>
      legalMoves(position)
        .map((move) => play(position, move))
        .filter(
          (stray) =>
            !onLine.has(keyOf(stray)) && legalMoves(stray).some((back) => keyOf(play(stray, back)) === keyOf(position)),
        )
        .slice(0, 1),
    );
    expect(strays.length).toBeGreaterThan(10);
    for (const stray of strays) expect(isWon((await oracle.advise(stray)).line.at(-1).position)).toBe(true);
    expect(counter.searches).toBe(1);
  });

  it('reviews a sample of the positions', async () => {
    const { mentor, counter } = counting();
    const start = deal(1);
    const { steps } = new History(RULES, start, (await solve(start)).moves);
    const { stride, points } = await reviewGame(mentor, start, steps);
    expect([stride > 5, counter.searches <= 14, points.at(-1).remaining]).toEqual([true, true, 0]);
  });
});
