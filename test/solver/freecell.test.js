import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { deal, isWon, parseBoard, play } from '../../src/games/freecell/engine/index.ts';
import { ENCODING } from '../../src/games/freecell/solver/encoding.ts';
import { solve } from '../../src/games/freecell/solver/index.ts';
import { verifiedLine } from '../../src/solver/driver.ts';
import { Search } from '../../src/solver/search.ts';
import { endgame, game, runs } from '../support/arbitraries.js';
import { jsonLines, numbersIn, withData } from '../support/data.js';
import { naiveVerdict } from '../support/naive-solver.js';
import { position } from '../support/positions.js';
import { slow } from '../support/long.js';

const begin = (search, start, nodeLimit) => search.begin(ENCODING.encode(start), false, nodeLimit);
const lineOf = (search, start) => verifiedLine(ENGINE, ENCODING, start, search);

const FIRST = { goal: 'first' };

function finish(search, steps) {
  for (;;) {
    const status = search.run(steps);
    if (status) return status;
  }
}

async function checked(start, options) {
  const solution = await solve(start, options);
  if (solution.status === 'solved') expect(isWon(solution.moves.reduce(play, start))).toBe(true);
  return solution;
}

describe('verdicts', () => {
  it.each([0, 1, 2, 3, 4])('match a naive complete search with %i cells', async (cells) => {
    const seen = { solved: 0, unsolvable: 0, unknown: 0 };
    const crowded = game.filter((each) => each.cells === cells).map(({ end }) => end);
    await fc.assert(
      fc.asyncProperty(fc.oneof(endgame(6, fc.constant(cells)), crowded), async (start) => {
        const expected = naiveVerdict(start, 500);
        seen[expected]++;
        if (expected === 'unknown') return;
        expect((await checked(start, FIRST)).status).toBe(expected);
        expect((await checked(start)).status).toBe(expected);
      }),
      runs(120, 25),
    );
    expect(Math.min(seen.solved, seen.unsolvable)).toBeGreaterThan(0);
  });

  it('of the complete search alone lose no win to its pruning', async () => {
    const search = await Search.open(ENCODING);
    const verdictOf = (start, isAlone) => {
      begin(search, start, 100_000);
      if (isAlone) search.exports.skipToProof();
      const status = finish(search, 1000);
      return status === 'solved' ? lineOf(search, start) && status : status;
    };
    const seen = { solved: 0, unsolvable: 0, unknown: 0 };
    const tight = fc
      .tuple(fc.integer({ min: 1, max: 1e9 }), fc.nat(2))
      .map(([number, cells]) => deal(number, { cells }));
    fc.assert(
      fc.property(
        fc.oneof(
          tight,
          endgame(9, fc.nat(2)),
          game.map(({ end }) => end),
        ),
        (start) => {
          const alone = verdictOf(start, true);
          seen[alone]++;
          if (alone !== 'unsolvable') return;
          expect([verdictOf(start, false), naiveVerdict(start, 150)]).not.toContain('solved');
        },
      ),
      runs(600, 200),
    );
    expect(Math.min(seen.solved, seen.unsolvable)).toBeGreaterThan(runs(600, 200).numRuns / 6);
  });

  it('come with a line that the engine accepts, from any position', async () => {
    let wins = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          endgame(13),
          game.map(({ end }) => end),
        ),
        async (start) => {
          const options = { nodeLimit: 200_000 };
          const { status } = await checked(start, options);
          expect(status).toBe((await checked(start, { ...options, ...FIRST })).status);
          wins += status === 'solved';
        },
      ),
      runs(300, 60),
    );
    expect(wins).toBeGreaterThan(15);
  });

  slow('that stop at a position as good as won are wins for the naive search, and are played out in full', async () => {
    const search = await Search.open(ENCODING);
    let stopped = 0;
    fc.assert(
      fc.property(endgame(7, fc.nat(4)), (start) => {
        // With no node to spend, only a position that is as good as won can be settled.
        begin(search, start, 0);
        if (finish(search, 1) !== 'solved') return;
        expect(naiveVerdict(start, 500)).not.toBe('unsolvable');
        const line = lineOf(search, start);
        expect(isWon(line.reduce(play, start))).toBe(true);
        if (line.length > 2) stopped++;
      }),
      runs(400),
    );
    expect(stopped).toBeGreaterThan(20);
  });

  it('are right for the deals that greedy play loses, and the impossible one', async () => {
    const statuses = await Promise.all(
      [1941, 98714, 11982].map(async (number) => (await checked(deal(number))).status),
    );
    expect(statuses).toEqual(['solved', 'solved', 'unsolvable']);
  });

  it('need no move in a won game, and one where the rest goes home by itself', async () => {
    expect(await solve(position([]))).toEqual({ status: 'solved', moves: [] });
    for (const goal of ['first', 'short']) expect((await checked(position(['KS QS']), { goal })).moves).toHaveLength(1);
  });

  it('are right for a column of more runs than any deal can have', async () => {
    const tall = 'AH 3H 4H 5H 6H 7H 8C 8D 8H 9C 9H TC TD JC JD JH QC QD QH KC KD KH KS 9D TH';
    expect(await solve(position([tall, '2H'], ''), FIRST)).toEqual({ status: 'unsolvable' });
  });

  withData('are right for all 200 mid-game positions', async () => {
    const cases = jsonLines('midgame.jsonl');
    expect(cases).toHaveLength(200);
    for (const { board, status } of cases) expect((await checked(parseBoard(board), FIRST)).status, board).toBe(status);
  });

  withData('prove the first impossible deals', async () => {
    for (const number of numbersIn('impossible-deals.txt').slice(0, 30)) {
      expect((await solve(deal(number), FIRST)).status, `deal ${number}`).toBe('unsolvable');
    }
  });
});

describe('behaviour', () => {
  it('is pinned by exact counts, which any change to the search or its weights will move', async () => {
    const search = await Search.open(ENCODING);
    let nodes = 0;
    for (const number of [...Array.from({ length: 200 }, (_, index) => index + 1), 11982]) {
      search.begin(ENCODING.encodeDeal(number, 4), false, Infinity);
      finish(search, 1000);
      nodes += search.nodes;
    }
    let moves = 0;
    for (let number = 1; number <= 20; number++) moves += (await solve(deal(number))).moves.length;
    expect({ nodes, moves }).toEqual({ nodes: 87_048, moves: 663 });
  });

  it('is the same at any slice size, whatever was searched before', async () => {
    const search = await Search.open(ENCODING);
    const results = [1, 7, 1e6].map((steps) =>
      [617, 1941, 10692].map((number) => {
        begin(search, deal(number), Infinity);
        finish(search, steps);
        const first = lineOf(search, deal(number));
        search.exports.beginShortening(32, 100);
        return [first, finish(search, steps) === 'solved' && lineOf(search, deal(number)), search.nodes];
      }),
    );
    expect(results[1]).toEqual(results[0]);
    expect(results[2]).toEqual(results[0]);
  });

  it('is the same side by side as one after another', async () => {
    const numbers = [1, 11982, 617, 1941];
    const apart = [];
    for (const number of numbers) apart.push(await solve(deal(number)));
    expect(await Promise.all(numbers.map((number) => solve(deal(number))))).toEqual(apart);
  });
});

describe('limits', () => {
  it.each([{ nodeLimit: 0 }, { nodeLimit: 5000 }, { memoryLimit: 0 }, { memoryLimit: 400_000 }])(
    '%j gives unknown',
    async (limit) => {
      expect(await solve(deal(982, { cells: 2 }), limit)).toEqual({ status: 'unknown' });
    },
  );

  it('never turn a winnable deal into an unsolvable one', async () => {
    const limits = fc.record({ nodeLimit: fc.nat(50_000), memoryLimit: fc.nat(1_000_000) });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(617, 1941, 10692), limits, async (number, options) => {
        expect((await checked(deal(number), options)).status).not.toBe('unsolvable');
      }),
      runs(60),
    );
  });

  it('an abort rejects with its reason, before or during the search', async () => {
    await expect(solve(deal(1), { signal: AbortSignal.abort('early') })).rejects.toBe('early');
    const control = new AbortController();
    const pending = solve(deal(6825625742), { signal: control.signal });
    setTimeout(() => control.abort('late'));
    await expect(pending).rejects.toBe('late');
    expect((await checked(deal(1))).status).toBe('solved');
  });

  slow('memory is unshared, starts small, is capped, and a large one is not kept', async () => {
    const made = [];
    class Watched extends WebAssembly.Memory {
      constructor(options) {
        super(options);
        made.push({ memory: this, ...options });
      }
    }
    const original = WebAssembly.Memory;
    WebAssembly.Memory = Watched;
    try {
      const memoryLimit = 9_000_000;
      await solve(deal(1), { memoryLimit });
      expect(made[0].memory.buffer.byteLength).toBeLessThan(2_000_000);
      expect(await solve(deal(6825625742), { memoryLimit })).toEqual({ status: 'unknown' });
      expect(made).toHaveLength(1);
      expect(made[0].shared).toBeFalsy();
      expect(made[0].initial).toBeLessThan(8);
      expect(made[0].memory.buffer.byteLength).toBeLessThanOrEqual(memoryLimit);
      await solve(deal(1), { memoryLimit });
      expect(made).toHaveLength(2);
    } finally {
      WebAssembly.Memory = original;
    }
  });

  it('a failed allocation is unknown', async () => {
    const spy = vi.spyOn(WebAssembly, 'instantiate').mockRejectedValue(new RangeError('Out of memory'));
    expect(await solve(deal(1), { memoryLimit: 12_345_678 })).toEqual({ status: 'unknown' });
    spy.mockRestore();
  });
});

it('refuses what is not a whole deck, and names the card', async () => {
  const changed = (cards) => ({ ...deal(1), columns: deal(1).columns.with(0, cards) });
  const [first] = deal(1).columns;
  await expect(solve(changed(first.slice(1)))).rejects.toThrow('Missing: JD');
  await expect(solve(changed([...first, 'AS']))).rejects.toThrow('AS appears twice');
  await expect(solve(changed([...first, 'ZZ']))).rejects.toThrow('"ZZ" is not a card');
  await expect(solve(null)).rejects.toThrow('8 columns');
  await expect(solve(deal(1), { goal: 'best' })).rejects.toThrow(RangeError);
});
