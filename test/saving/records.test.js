import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseLink } from '../../src/formats/link.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { replay } from '../../src/games/freecell/engine/index.ts';
import { Game } from '../../src/play/game.ts';
import { listGames } from '../../src/storage/games.ts';
import { Ledger } from '../../src/storage/ledger.ts';
import { Records } from '../../src/storage/records.ts';
import { formatResults, parseResults } from '../../src/storage/result.ts';
import { runs } from '../support/arbitraries.js';
import { memoryStorage } from '../support/storage.js';
import { Browser } from '../support/tabs.js';
import fc from 'fast-check';
import { slow } from '../support/long.js';

const recordsOn = (storage) => new Records('freecell-game', () => storage);
const fixtureOf = (version) => JSON.parse(readFileSync(`test/fixtures/format-${version}.json`, 'utf8'));

describe.each([1, 2, 3, 4])('format version %i', (version) => {
  const fixture = fixtureOf(version);

  it('opens its stored records whole', () => {
    const browser = new Browser(fixture.localStorage);
    const games = listGames(recordsOn(browser.local)).map((record) => {
      const { deal, variant, moveCount, elapsed, history, tally } = Game.from(ENGINE, record);
      return { deal, cells: variant, moveCount, elapsed, redoable: history.steps.length - moveCount, tally };
    });
    expect({ games, settings: browser.open().owner.settings, statistics: browser.totals() }).toMatchObject(
      fixture.opened,
    );
  });
});

describe('format version 1', () => {
  const fixture = fixtureOf(1);

  it('opens its state strings and links', () => {
    for (const [state, expected] of Object.entries(fixture.states)) expect(replay(state)).toMatchObject(expected);
    for (const [link, expected] of Object.entries(fixture.links)) expect(parseLink('freecell', link)).toEqual(expected);
  });

  it('carries its totals on, and counts a game that it began only once', async () => {
    const browser = new Browser(fixture.localStorage);
    const tab = await browser.open({ deal: 1 }).win();
    tab.start(2).play('1a');
    const expected = { ...fixture.opened.statistics, played: 13, won: 10, streak: 3 };
    expect(browser.totals()).toEqual(expected);
    const totals = JSON.parse(browser.local.map.get('freecell-game:statistics:4'));
    browser.local.map.set('freecell-game:statistics:4', JSON.stringify({ ...totals, pages: 'others', played: 0 }));
    expect(browser.totals()).toEqual(expected);
  });
});

it('format version 2 gives the same totals from its results alone, and a tab its game', () => {
  const { localStorage, sessionStorage, opened, tabGame } = fixtureOf(2);
  const browser = new Browser(localStorage);
  const totals = JSON.parse(localStorage['freecell-game:statistics:4']);
  browser.local.map.set('freecell-game:statistics:4', JSON.stringify({ v: 2, carried: totals.carried }));
  expect(browser.totals()).toEqual(opened.statistics);
  const tab = Object.assign(browser.tab(), { session: memoryStorage(sessionStorage) });
  expect(tab.reload().game.state).toBe(tabGame);
});

describe('records', () => {
  slow('keep the game in hand and 500 more, then drop the least played and say which', () => {
    const browser = new Browser();
    const tab = browser.open();
    for (let number = 1; number <= 501; number++) {
      tab.start(number);
      for (let left = number === 7 ? 1 : 2; left; left--)
        tab.play(ENGINE.legalMoves(tab.game.position).find(({ to }) => to !== 'h'));
    }
    expect([browser.lines.length, tab.changes.filter(({ dropped }) => dropped)]).toEqual([501, []]);
    tab.start(502);
    expect([replay(tab.changes.at(-1).dropped.state).deal, tab.unfinished.length]).toEqual([7, 500]);
    // The game that has just been left is said to be kept, so it is, though it has the fewest moves.
    tab.play('1a').start(503);
    expect([replay(tab.changes.at(-1).dropped.state).deal, tab.unfinished[0].deal]).toEqual([1, 502]);
  });

  it.each([{ won: 7 }, { played: 'many' }, { days: [7] }, { v: 1 }, { last: 2 ** 40 }])(
    'of totals that are damaged with %j give way to the results',
    async (damage) => {
      const browser = new Browser();
      await browser.open({ deal: 1 }).win();
      const [key, totals] = ['freecell-game:statistics:4', browser.totals()];
      browser.local.map.set(key, JSON.stringify({ ...JSON.parse(browser.local.map.get(key)), ...damage }));
      expect([browser.totals(), totals.won]).toEqual([totals, 1]);
    },
  );

  it('of look and access are shared between games, and the others are not', () => {
    const browser = new Browser({ 'spider-game:spider:settings': '{"v":1,"theme":"light","sound":true}' });
    browser.open().owner.changeSettings({ theme: 'dark', largePrint: true, difficulty: 'hard' });
    expect(browser.stores('spider').settings.read()).toMatchObject({
      theme: 'dark',
      largePrint: true,
      sound: true,
      difficulty: 'any',
    });
    expect(browser.stores('spider', { storageKey: 'club' }).settings.read().theme).toBe('system');
  });

  it('lose only the one that is damaged', () => {
    const browser = new Browser({ 'freecell-game:game:x': '{"v":1,"sta', 'freecell-game:settings': '[]' });
    const { owner } = browser.open().play('1a');
    expect([listGames(recordsOn(browser.local)).length, owner.settings.theme]).toEqual([1, 'system']);
  });

  it('of a newer version stay untouched, and the page still follows the player', async () => {
    const newer = {
      'freecell-game:settings': '{"v":2}',
      'freecell-game:game:n': '{"v":2}',
      'freecell-game:statistics:4': '{"v":4}',
    };
    const browser = new Browser(newer);
    const tab = browser.open();
    tab.owner.changeSettings({ theme: 'dark' });
    for (let number = 1; number <= 25; number++) tab.start(number).play('1a');
    expect([tab.owner.settings.theme, tab.owner.totals(4).played]).toEqual(['dark', 25]);
    expect(Object.fromEntries(browser.local.map)).toMatchObject(newer);
  });
});

describe('results', () => {
  const won = (id, at, moveCount = 60) => ({
    id,
    deal: 5,
    at,
    played: false,
    win: { moveCount, elapsed: 9000, day: 20_000, assisted: false, imported: false },
  });

  it('come back as they were written', () => {
    const win = fc.record({
      moveCount: fc.nat(1e5),
      elapsed: fc.nat(),
      day: fc.nat(1e5),
      assisted: fc.boolean(),
      imported: fc.boolean(),
    });
    const result = fc.record({
      id: fc.stringMatching(/^[a-z\d]{1,14}$/),
      deal: fc.nat(8_589_934_591),
      at: fc.nat(),
      played: fc.boolean(),
      daily: fc.option(fc.integer({ min: -1000, max: 1e5 }), { nil: undefined }),
      par: fc.option(fc.nat(500), { nil: undefined }),
      win: fc.option(win, { nil: undefined }),
    });
    fc.assert(
      fc.property(fc.array(result), (list) => {
        const sorted = list.toSorted((a, b) => a.at - b.at);
        expect(parseResults(formatResults(sorted))).toEqual(sorted);
      }),
      runs(200),
    );
  });

  it('all count when two tabs write at once, each blind to the other', () => {
    fc.assert(
      fc.property(fc.constantFrom(0, 3, 249, 250), fc.boolean(), (before, swapped) => {
        const shared = memoryStorage();
        for (let at = 0; at < before; at++) new Ledger(recordsOn(shared), 4).add(won(`old${at}`, at));
        const copies = ['one', 'two'].map((id) => {
          const copy = memoryStorage(Object.fromEntries(shared.map));
          new Ledger(recordsOn(copy), 4).add(won(id, 1000, id === 'one' ? 40 : 50));
          return copy.map;
        });
        const old = new Map(shared.map);
        for (const copy of swapped ? copies.reverse() : copies) {
          for (const key of old.keys()) if (!copy.has(key)) shared.map.delete(key);
          for (const [key, text] of copy) if (old.get(key) !== text) shared.map.set(key, text);
        }
        const ledger = new Ledger(recordsOn(shared), 4);
        expect(ledger.balance().counts).toMatchObject({ played: before + 2, won: before + 2, fewestMoves: 40 });
        ledger.add(won('next', 0));
        expect(ledger.balance().counts).toMatchObject({ played: before + 3, won: before + 3 });
      }),
      runs(12),
    );
  });
});
