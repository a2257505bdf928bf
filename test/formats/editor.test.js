import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unorderedKey } from '../../src/core/position.ts';
import { Drafting } from '../../src/editor/draft.ts';
import { parseBoard } from '../../src/formats/board-reader.ts';
import { parseGame } from '../../src/formats/game-text.ts';
import { sightOf } from '../../src/solver/sight.ts';
import { game, runs } from '../support/arbitraries.js';
import { STRATEGIES } from '../support/learner.js';

const { engine: freecell } = STRATEGIES.freecell;
const drafting = new Drafting(freecell);

it.each([1, 617, 2_241_404, 10_000_000])('finds deal %i from six cards of its top row', (number) => {
  expect(
    drafting.dealWith(
      freecell
        .deal(number, 4)
        .columns.map(([card]) => card)
        .slice(0, 6),
    ),
  ).toBe(number);
});

it('infers the foundations of any position from the cards that are left', () => {
  fc.assert(
    fc.property(game, ({ end, cells }) => {
      const { position } = drafting.complete({
        variant: cells,
        piles: [...end.columns, end.cells.filter(Boolean)],
        awaited: [],
      });
      expect([unorderedKey(position), position.foundations]).toEqual([unorderedKey(end), end.foundations]);
    }),
    runs(100),
  );
});

it('takes nothing unsound from storage', () => {
  const stored = fc.record({ variant: fc.constant(4), piles: fc.jsonValue(), awaited: fc.jsonValue() });
  fc.assert(
    fc.property(stored, (fields) => !drafting.read(fields)),
    runs(100),
  );
});

it.each([
  ['klondike', 3],
  ['spider', 2],
])('follows a game of %s, given only the cards that turn up', async (name, variant) => {
  const { engine, fair } = STRATEGIES[name];
  const own = new Drafting(engine);
  let real = engine.deal(1, variant);
  let draft = own.fresh(variant);
  const enterAwaited = () => {
    for (const pile of draft.awaited) draft = own.withCard(draft, real.columns[pile].at(-1));
  };
  enterAwaited();
  if (real.waste) for (const card of real.stock) draft = own.withCard(draft, card);
  for (let advice = 0; advice < 12; advice++) {
    const { position } = own.complete(draft);
    expect(sightOf(position)).toEqual(sightOf(real));
    const { moves } = await fair.advise(position);
    real = moves.reduce((before, move) => engine.step(before, move).position, real);
    draft = own.after(draft, position, moves);
    enterAwaited();
  }
});

it.each([
  ['Ukrainian', { A: 'Т', K: 'К', Q: 'Д', J: 'В', T: '10' }],
  ['German', { Q: 'D', J: 'B', T: '10' }],
  ['numbers', { A: '1', K: '13', Q: '12', J: '11', T: '10' }],
])('reads ranks in %s', (_, ranks) => {
  const start = freecell.deal(101, 4);
  const written = ([rank, suit]) => (ranks[rank] ?? rank) + '♣♦♥♠'['CDHS'.indexOf(suit)];
  expect(parseBoard(freecell, start.columns.map((cards) => cards.map(written).join(' ')).join('\n'))).toEqual(start);
});

it('does not open another game’s address as a deal of FreeCell', () => {
  const present = { deal: 1, start: freecell.deal(1, 4) };
  expect(() => parseGame(freecell, 'https://example.com/klondike/draw-3/?deal=5', present)).toThrow('klondike');
});
