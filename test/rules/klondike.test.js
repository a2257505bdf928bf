import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { History } from '../../src/core/history.ts';
import { ENGINE } from '../../src/games/klondike/engine/engine.ts';
import { finishingLine, safeMove } from '../../src/games/klondike/engine/finish.ts';
import { isWonGreedily } from '../../src/games/klondike/engine/greedy-player.ts';
import { KLONDIKE } from '../../src/games/klondike/game.ts';
import { dice, isStuck, shuffled, wander } from '../support/any-game.js';
import { runs } from '../support/arbitraries.js';
import * as engine from '../../src/games/klondike/engine/index.ts';

const { dailyDeal, deal, isWon, parseBoard, parseMoves, play } = engine;
const board = (text) => parseBoard(text.replaceAll('|', '\n'));
const after = (start, text) => new History(ENGINE, start, parseMoves(start, text));
const scoreAfter = (start, text) => ENGINE.score(start, after(start, text).steps);
const codeOf = (position, from, to, count = 1) => {
  try {
    return play(position, { from, to, count }) && 'legal';
  } catch ({ code }) {
    return code;
  }
};

it('deals number 1', () => {
  const { columns, hidden, stock, waste } = deal(1);
  expect(columns.map((cards) => cards.at(-1))).toEqual(['QH', 'TS', '5C', '4C', '3C', 'AH', 'AS']);
  expect([hidden, stock.slice(0, 3), stock.length, waste]).toEqual([[0, 1, 2, 3, 4, 5, 6], ['4H', 'AC', '4D'], 24, []]);
});

it('draws three with the third on top, and turns the waste over in the same order', () => {
  const start = deal(1, { draw: 3 });
  expect(after(start, 's').position.waste).toEqual(['4H', 'AC', '4D']);
  expect(after(start, 's '.repeat(9)).position).toEqual(start);
  expect(after(start, 's '.repeat(9)).moves().at(-1)).toEqual({ from: 'w', to: 's', count: 24 });
});

it('refuses each kind of illegal move by its code', () => {
  const start = board(
    'Foundations: TC TD TH 9S|Stock: KC KD|Waste: JC QC|: <JD> KS QH JS|: <QS> KH|: QD|: JH TS|:|:|:',
  );
  expect([
    codeOf(start, '1', '5', 3),
    codeOf(start, '1', '3'),
    codeOf(start, 'w', '2'),
    codeOf(start, 'hH', '1'),
    codeOf(start, '1', '5', 2),
    codeOf(start, '1', '5', 4),
    codeOf(start, '1', '2'),
    codeOf(start, '3', 'h'),
    codeOf(start, '4', 'h', 2),
    codeOf(start, '5', '1'),
    codeOf(start, 'w', 's', 2),
    codeOf(start, 's', 'w', 2),
    codeOf(start, 'hS', 'h'),
    codeOf(start, 'w', '2', 2),
  ]).toEqual([
    ...['legal', 'legal', 'legal', 'legal', 'kings-only', 'not-a-run', 'column-order', 'foundation-order'],
    ...['one-card-only', 'empty-pile', 'bad-move', 'bad-move', 'bad-move', 'not-a-run'],
  ]);
});

describe('the score', () => {
  it('is that of Windows, and stops at 0', () => {
    expect(['6h', '6h 7h', '6h 7h s w3', `6h ${'s '.repeat(25)}`].map((text) => scoreAfter(deal(1), text))).toEqual([
      15, 30, 35, 0,
    ]);
  });

  it('takes 20 from the fourth turning over in draw 3', () => {
    const passes = [3, 4].map((count) => scoreAfter(deal(1, { draw: 3 }), `6h 7h ${'s '.repeat(9 * count)}`));
    expect(passes).toEqual([30, 10]);
  });

  it('gives nothing for a cycle of moves', () => {
    const start = board('Foundations: KC KD QH JS|: QS|: KH|: KS|:|:|:|:');
    expect(scoreAfter(start, '1h 3h')).toBe(20);
    expect(scoreAfter(start, '1h 3h hS1 1h')).toBe(15);
  });
});

describe('the finish', () => {
  const TAIL = ':|:|:|:|:|:';

  it('waits for the last face-down card, and for a card that draw 3 cannot reach', () => {
    expect(finishingLine(board(`Foundations: KC KD KH JS|: <KS> QS|${TAIL}`))).toBeUndefined();
    const text = `Foundations: KC KD KH TS|Stock: JS KS QS|:|${TAIL}`;
    expect(finishingLine(board(text))).toHaveLength(6);
    expect(finishingLine(board(`Draw: 3|${text}`))).toBeUndefined();
  });

  it('wins whenever it is given', () => {
    fc.assert(
      fc.property(dice, (roll) => {
        const stock = shuffled(['9S', 'TS', 'JS', 'QS', 'KS', 'JH', 'QH', 'KH'], roll).join(' ');
        const start = board(`Draw: ${roll(2) ? 1 : 3}|Foundations: KC KD TH 8S|Stock: ${stock}|:|${TAIL}`);
        const line = finishingLine(start);
        return line ? isWon(line.reduce(play, start)) : start.draw === 3;
      }),
      runs(100),
    );
  });

  it('sends no card from the waste as safe in draw 3', () => {
    expect(safeMove(after(deal(1), '6h 7h s s').position)).toEqual({ from: 'w', to: 'h', count: 1 });
    expect(safeMove({ ...after(deal(1), '6h 7h s s').position, draw: 3 })).toBeUndefined();
  });
});

it('a game with only idle moves is stuck, and a fresh or won one is not', () => {
  const idle = board('Foundations: KC KD 9H 9S|Stock: KS|: <TH> <TS> <JH> <JS> <QH> <QS> KH|:|:|:|:|:|:');
  const blocked = board('Foundations: KC KD 9H 9S|Stock: QS|: <TH> <TS> <JH> <JS> <KH> <KS> QH|:|:|:|:|:|:');
  expect([isStuck(ENGINE, deal(1)), isStuck(ENGINE, idle), isStuck(ENGINE, blocked)]).toEqual([false, false, false]);
  expect(
    isStuck(
      ENGINE,
      board(
        'Foundations: 8C 8D 8H 8S|Stock: TH|: <9C> <9D> <9H> <9S> TD|: <TC> <TS> QC|: <JC> <JS> QS|: <JH> <JD> QD|: <KC> <KS> QH|: KD|: KH',
      ),
    ),
  ).toBe(false);
  expect(isStuck(ENGINE, board('Foundations: KC KD KH 9S|Stock: QS|: <TS> <KS> JS|:|:|:|:|:|:'))).toBe(false);
  expect(
    isStuck(
      ENGINE,
      board('Foundations: QC QD 9H 9S|Stock: QH|: <TH> <TS> <JS> <QS> <KC> <KD> <KH> <KS> JH|:|:|:|:|:|:'),
    ),
  ).toBe(true);
  expect(isStuck(ENGINE, board('Foundations: KC KD KH KS|:|:|:|:|:|:|:'))).toBe(false);
});

it('the daily deals never change, and can be won', () => {
  const days = ['2026-12-25', '2027-01-31', '2040-02-29'];
  const deals = [1, 3].map((draw) => days.map((date) => dailyDeal(date, { draw })));
  expect(deals).toMatchInlineSnapshot(`
    [
      [
        461175,
        328328,
        662407,
      ],
      [
        461196,
        328335,
        662409,
      ],
    ]
  `);
  expect(
    deals.flatMap((numbers, index) => numbers.map((number) => isWonGreedily(deal(number, { draw: 1 + 2 * index })))),
  ).not.toContain(false);
  expect(() => dailyDeal('2027-02-30')).toThrow('2027-01-31');
});

it('an unchecked hint does not depend on the face-down cards, and does not turn the stock for ever', () => {
  fc.assert(
    fc.property(dice, (roll) => {
      const { position } = wander(engine, deal(1 + roll(1e6), { draw: 3 }), roll(40), roll);
      const unseen = shuffled(
        [...position.stock, ...position.columns.flatMap((cards, at) => cards.slice(0, position.hidden[at]))],
        roll,
      );
      const columns = position.columns.map((cards, at) =>
        cards.map((card, depth) => (depth < position.hidden[at] ? unseen.pop() : card)),
      );
      expect(KLONDIKE.solver.guess({ ...position, columns, stock: unseen }, [])).toEqual(
        KLONDIKE.solver.guess(position, []),
      );
    }),
    runs(100),
  );
  const seen = [deal(12)];
  for (let move; seen.length < 1000 && (move = KLONDIKE.solver.guess(seen.at(-1), seen));)
    seen.push(play(seen.at(-1), move));
  expect(seen.length).toBeLessThan(1000);
});
