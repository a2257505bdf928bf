import { expect, it } from 'vitest';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { game, runs } from '../support/arbitraries.js';
import { handOver } from '../support/hand.js';
import { CAPACITY, move } from '../support/positions.js';
import fc from 'fast-check';

const START = ENGINE.deal(1, 4);

it('takes only cards that can be lifted, and is empty after a refusal', () => {
  const { hand, asked } = handOver(START);
  expect([hand.take({ from: '1', count: 1 }), hand.take({ from: '1', count: 2 }), hand.held]).toEqual([
    true,
    false,
    undefined,
  ]);
  expect(asked.refused).toEqual([{ grip: { from: '1', count: 2 } }]);
});

it('picks as much of a pile as is a run, and shows where that can go', () => {
  const { hand } = handOver(CAPACITY);
  hand.pick({ from: '1', count: Infinity });
  expect([hand.held, hand.targets]).toEqual([{ from: '1', count: 9 }, ['d', '3']]);
});

it('puts picked cards down in the number that fits, and dragged ones exactly', () => {
  const { hand, asked } = handOver(CAPACITY);
  for (const exact of [false, true]) {
    hand.take({ from: '1', count: 2 }, exact);
    hand.place('3');
  }
  expect([asked.played, asked.refused]).toEqual([
    [move('13v8')],
    [{ grip: { from: '1', count: 2 }, place: '3', exact: true }],
  ]);
});

it('puts cards back on their own pile, with no move and no refusal', () => {
  const { hand, asked } = handOver(START);
  hand.press({ from: '1', count: 1 });
  hand.press({ from: '1', count: 1 });
  expect([hand.held, asked]).toEqual([undefined, { played: [], refused: [], changes: 2 }]);
});

it('sends a card where the hint shows, and any other to its best place', () => {
  const { hand, asked } = handOver(START, move('1c'));
  for (const from of ['1', '2']) hand.send({ from, count: 1 });
  expect(asked.played).toEqual([move('1c'), move('2a')]);
});

it('answers every pick and place with one legal move or one refusal, and can make each legal move', () => {
  fc.assert(
    fc.property(game, ({ end }) => {
      const { hand, asked, tableau } = handOver(end);
      const places = tableau.piles.map(({ place }) => place);
      let tries = 0;
      for (const { place: from, run } of tableau.piles)
        for (let count = 1; count <= run; count++)
          for (const to of places.filter((place) => place !== from)) {
            hand.take({ from, count }, true);
            hand.place(to);
            tries++;
          }
      expect(asked.played.length + asked.refused.length).toBe(tries);
      expect(new Set(asked.played.map(JSON.stringify))).toEqual(new Set(ENGINE.legalMoves(end).map(JSON.stringify)));
    }),
    runs(40),
  );
});
