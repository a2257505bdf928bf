import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DECK, rankOf, suitOf, SUITS } from '../../src/core/cards.ts';
import { unorderedKey } from '../../src/core/position.ts';
import { ENGINE } from '../../src/games/klondike/engine/engine.ts';
import { ENCODING } from '../../src/games/klondike/solver/encoding.ts';
import { solve } from '../../src/games/klondike/solver/index.ts';
import { verifiedLine } from '../../src/solver/driver.ts';
import { Search } from '../../src/solver/search.ts';
import { dice, naiveVerdict, shuffled, wander } from '../support/any-game.js';
import { runs } from '../support/arbitraries.js';
import { jsonLines, withData } from '../support/data.js';
import * as engine from '../../src/games/klondike/engine/index.ts';

const { deal, isWon, play } = engine;

/** Some 20 cards over uneven foundations, mostly face down, after a few random moves. */
function smallPosition(roll, draw) {
  const foundations = Object.fromEntries(SUITS.map((suit) => [suit, 5 + roll(6)]));
  const cards = shuffled(
    DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]),
    roll,
  );
  const stock = cards.splice(0, roll(8));
  const columns = Array.from({ length: 7 }, () => []);
  const [used, deep] = [roll(3) ? 7 : 4, 1 + roll(4)];
  cards.forEach((card, index) => columns[index < used ? index : roll(deep)].push(card));
  const hidden = columns.map(({ length }) => Math.max(length - (roll(6) ? 1 : 3), 0));
  return wander(engine, { columns, hidden, stock, waste: [], foundations, draw }, roll(8), roll).position;
}

it.each([1, 3])('in draw %i the plain and the guided search agree with one that prunes nothing', async (draw) => {
  const search = await Search.open(ENCODING);
  const verdictOf = (position, isGuided) => {
    search.begin(ENCODING.encode(position), !isGuided, Infinity);
    if (isGuided) search.exports.skipFirstTry();
    let status;
    while (!status) status = search.run(1000);
    return { status, moves: status === 'solved' ? verifiedLine(ENGINE, ENCODING, position, search) : [] };
  };
  const seen = { solved: 0, unsolvable: 0, takenBack: 0, all: 0 };
  fc.assert(
    fc.property(dice, (roll) => {
      const position = smallPosition(roll, draw);
      const [plain, guided] = [verdictOf(position, false), verdictOf(position, true)];
      expect(guided.status).toBe(plain.status);
      expect(plain.status).not.toBe('unknown');
      // A win has been replayed, so only a loss needs the naive search.
      const naive = plain.status === 'solved' ? 'solved' : naiveVerdict(engine, unorderedKey, position, 500);
      if (naive) expect(plain.status, engine.formatBoard(position)).toBe(naive);
      if (naive) seen[naive]++;
      seen.takenBack += plain.moves.some(({ from }) => from[0] === 'h');
      seen.all++;
    }),
    runs(200, 60),
  );
  expect(Math.min(seen.solved, seen.unsolvable), JSON.stringify(seen)).toBeGreaterThan(seen.all / 8);
  expect(seen.takenBack).toBeGreaterThan(seen.all / 100);
});

it('gives the same short line every time, and keeps to its limits', async () => {
  const start = deal(2, { draw: 3 });
  const [first, short] = [await solve(start, { goal: 'first' }), await solve(start)];
  expect(isWon(short.moves.reduce(play, start))).toBe(true);
  expect(short.moves.length).toBeLessThan(first.moves.length);
  expect(await solve(start)).toEqual(short);
  expect([await solve(start, { nodeLimit: 5 }), await solve(start, { memoryLimit: 300_000 })]).toEqual([
    { status: 'unknown' },
    { status: 'unknown' },
  ]);
  expect(await solve(deal(12))).toEqual({ status: 'unsolvable' });
  expect(await solve(short.moves.reduce(play, start))).toEqual({ status: 'solved', moves: [] });
  await expect(solve(start, { signal: AbortSignal.abort() })).rejects.toThrow('abort');
});

withData('agrees with the published verdicts', async () => {
  for (const { draw, lost, open } of jsonLines('klondike-verdicts.jsonl')) {
    let settled = 0;
    for (let number = 1; number <= 500; number++) {
      const { status } = await solve(deal(number, { draw }), { goal: 'first', nodeLimit: 100_000 });
      if (status === 'unknown' || open.includes(number)) continue;
      expect(status, `deal ${number}, draw ${draw}`).toBe(lost.includes(number) ? 'unsolvable' : 'solved');
      settled++;
    }
    expect(settled, `draw ${draw}`).toBeGreaterThan(450);
  }
});
