import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { aimOf } from '../../src/table/aim.ts';
import { Pointer } from '../../src/table/pointer.ts';
import { handOver } from '../support/hand.js';
import { move } from '../support/positions.js';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', () => undefined);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const boxAt = (left, top) => ({
  getBoundingClientRect: () => ({ left, top, right: left + 50, bottom: top + 70, width: 50, height: 70 }),
});

/** Deal 1 on a board with one slot, the third cell, which lies wherever a card is dragged. */
function pointerOverDeal({ picks = false } = {}) {
  const { hand, asked, tableau } = handOver(ENGINE.deal(1, 4));
  const board = {
    ...boxAt(0, 0),
    offsetWidth: 50,
    offsetHeight: 70,
    querySelectorAll: () => [{ ...boxAt(0, 0), dataset: { place: 'c' } }],
  };
  const painter = { idOf: ({ id }) => id, nodeOf: () => boxAt(0, 0), carry: vi.fn() };
  const pointer = new Pointer(hand, painter, {
    aim: (event) => aimOf(event, painter),
    picks: () => picks,
    peeked: vi.fn(),
  });
  const idOf = (name) => tableau.piles.flatMap(({ cards }) => cards).find(({ face }) => face === name).id;
  const send = (type, name, more) => {
    const target = { ...boxAt(0, 0), id: idOf(name), closest: () => null };
    pointer.handleEvent({
      type,
      target,
      currentTarget: board,
      pointerId: 1,
      x: 0,
      y: 0,
      button: 0,
      timeStamp: performance.now(),
      ...more,
    });
  };
  const tap = (name) => ['pointerdown', 'pointerup'].forEach((type) => send(type, name));
  return { pointer, hand, asked, painter, send, tap, idOf };
}

it.each([
  [500, 1],
  [501, 2],
])('two taps %i ms apart play %i', (gap, moves) => {
  const { tap, asked } = pointerOverDeal();
  tap('6S');
  vi.advanceTimersByTime(gap);
  tap('6S');
  expect(asked.played).toHaveLength(moves);
});

it.each([
  [10, '1a'],
  [11, '1c'],
])('a press that travels %i px plays %s', (x, played) => {
  const { send, asked } = pointerOverDeal();
  send('pointerdown', '6S');
  send('pointermove', '6S', { x });
  send('pointerup', '6S', { x });
  expect(asked.played).toEqual([move(played)]);
});

it('a buried card that is held shows whole, and its release is no tap', () => {
  const { pointer, send, asked, idOf } = pointerOverDeal();
  send('pointerdown', 'KD');
  vi.advanceTimersByTime(449);
  expect(pointer.peek).toBeUndefined();
  vi.advanceTimersByTime(1);
  expect(pointer.peek).toBe(idOf('KD'));
  send('pointerup', 'KD');
  expect([pointer.peek, asked.played, asked.refused]).toEqual([undefined, [], []]);
});

it('a second finger does not disturb a drag, and a cancelled one puts the card back', () => {
  const { pointer, hand, send, asked, painter, idOf } = pointerOverDeal();
  send('pointerdown', '6S');
  send('pointermove', '6S', { x: 40 });
  for (const type of ['pointerdown', 'pointerup']) send(type, '9C', { pointerId: 2 });
  expect([pointer.dragging, hand.held]).toEqual([true, { from: '1', count: 1 }]);
  send('pointercancel', '6S');
  expect([pointer.dragging, hand.held, asked.played, painter.carry.mock.lastCall]).toEqual([
    false,
    undefined,
    [],
    [[idOf('6S')]],
  ]);
});

it('where a tap picks up, a double tap sends the card to a cell', () => {
  const { hand, tap, asked } = pointerOverDeal({ picks: true });
  tap('6S');
  expect([hand.held, asked.played]).toEqual([{ from: '1', count: 1 }, []]);
  tap('6S');
  expect(asked.played).toEqual([move('1a')]);
});

it('a finger that is reported with no size drags like any other', () => {
  const { send, asked } = pointerOverDeal();
  const finger = { pointerType: 'touch', width: 0, height: 0 };
  send('pointerdown', '6S', finger);
  for (const type of ['pointermove', 'pointerup']) send(type, '6S', { ...finger, x: 40 });
  expect(asked.played).toEqual([move('1c')]);
});
