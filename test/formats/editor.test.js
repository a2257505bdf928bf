import fc from 'fast-check';
import { expect, it } from 'vitest';
import { History } from '../../src/core/history.ts';
import { unorderedKey } from '../../src/core/position.ts';
import { Drafting } from '../../src/editor/draft.ts';
import { parseBoard } from '../../src/formats/board-reader.ts';
import { formatBoard } from '../../src/formats/board-writer.ts';
import { parseGame } from '../../src/formats/game-text.ts';
import { notationOf } from '../../src/formats/move-text.ts';
import { translator } from '../../src/locale/translate.ts';
import { sightOf } from '../../src/solver/sight.ts';
import { FILES, textsOf } from '../../tools/build/texts.ts';
import { game, runs } from '../support/arbitraries.js';
import { STRATEGIES } from '../support/learner.js';

const { engine: freecell } = STRATEGIES.freecell;
const drafting = new Drafting(freecell);

it.each([1, 617, 2_241_404, 10_000_000])('finds deal %i from six cards of its top row', (number) => {
  const piles = [...freecell.deal(number, 4).columns.map(([card], column) => (column < 6 ? [card] : [])), []];
  expect(drafting.dealLike({ variant: 4, piles, awaited: [] }).deal).toBe(number);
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
    draft = own.after(position, moves);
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

it.each(Object.keys(FILES))('reads the labels of the piles in %s, as the game names them and in capitals', (tag) => {
  for (const name of ['freecell', 'klondike']) {
    const { engine } = STRATEGIES[name];
    const t = translator(tag, [textsOf(name)]);
    const moves = notationOf(engine).parseMoves(
      engine.deal(7, engine.variants[0]),
      name === 'freecell' ? '1a 2b' : 's s',
    );
    const { position } = new History(engine, engine.deal(7, engine.variants[0]), moves);
    const names = { Foundations: 'placeHome', Freecells: 'placeCell', Stock: 'placeStock', Waste: 'waste' };
    let column = 0;
    const text = formatBoard(engine, position)
      .replace(/^(?:Foundations|Freecells|Stock|Waste)(?=:)/gm, (label) => t(names[label]))
      .replace(/^:/gm, () => `${t('column', { n: ++column })} :`);
    expect(column).toBe(position.columns.length);
    for (const each of [text, text.toUpperCase()]) expect(parseBoard(engine, each), each).toEqual(position);
  }
});

it('does not open another game’s address as a deal of FreeCell', () => {
  const present = { deal: 1, start: freecell.deal(1, 4) };
  expect(() => parseGame(freecell, 'https://example.com/klondike/draw-3/?deal=5', present)).toThrow('klondike');
});
