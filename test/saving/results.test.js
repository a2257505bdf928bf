import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { originOf } from '../../src/core/engine.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { GAMES } from '../../src/games/list.ts';
import { formatBackup } from '../../src/play/backup-file.ts';
import { restoreBackup } from '../../src/play/backup.ts';
import { streakOf } from '../../src/play/dailies.ts';
import { Owner } from '../../src/play/owner.ts';
import { bestWins } from '../../src/storage/best-wins.ts';
import { changePuzzles, readPuzzles, withAnswer } from '../../src/storage/puzzles.ts';
import { veteranStorage } from '../../tools/bench/veteran.ts';
import { runs } from '../support/arbitraries.js';
import { Browser, dealOf } from '../support/tabs.js';
import fc from 'fast-check';

const save = (browser) => browser.open().owner.backUp(formatBackup);
const restore = (browser, text) => browser.open().owner.restore(restoreBackup, text);
const contents = (browser) =>
  Object.fromEntries(
    [...browser.local.map]
      .filter(([key]) => !/clock|game:\w+$/.test(key) || /-\w+-\w+-/.test(browser.local.map.get(key)))
      .map(([key, text]) => [key, { ...JSON.parse(text), elapsed: 0 }]),
  );

async function player(...deals) {
  const browser = new Browser({ 'freecell-game:statistics:4': '{"v":1,"played":12,"won":9,"fewestMoves":30}' });
  const tab = browser.open();
  for (const deal of deals) await tab.start(deal).win();
  tab
    .start(deals[0] + 100)
    .play('1a')
    .owner.changeSettings({ theme: 'dark' });
  tab.close();
  return browser;
}

it('a deal’s best win is one without help, then the shortest, then the quickest', () => {
  const won = (deal, moveCount, elapsed, assisted = false) => ({
    deal,
    win: { moveCount, elapsed, day: 20_812, assisted, imported: false },
  });
  expect(
    bestWins([
      won(1, 40, 1, true),
      won(2, 50, 9),
      { deal: 3 },
      won(1, 60, 8),
      won(1, 60, 7),
      won(1, 61, 1),
      won(2, 30, 1, true),
    ]),
  ).toEqual([
    { deal: 1, moveCount: 60, elapsed: 7, date: '2026-12-25', assisted: false },
    { deal: 2, moveCount: 50, elapsed: 9, date: '2026-12-25', assisted: false },
  ]);
});

it('32,000 won deals fit in a million characters, and all read back', () => {
  const stored = veteranStorage();
  expect(Object.entries(stored).flat().join('').length).toBeLessThan(1_000_000);
  const browser = new Browser(stored);
  expect([browser.totals().won, bestWins(browser.open().stores.results.all(4)).length]).toEqual([32_000, 32_000]);
});

it.each([
  [['2027-01-01', '2026-12-31', '2026-12-29'], 2],
  [['2026-12-31', '2026-12-30'], 2],
  [['2026-12-30'], 0],
])('on New Year’s Day, the won days %j are a streak of %i', (dates, days) => {
  expect(streakOf('2027-01-01', (date) => dates.includes(date))).toBe(days);
});

describe('a saved file', () => {
  it('brings everything to a new browser', async () => {
    const [old, fresh] = [await player(1, 2), new Browser()];
    expect(restore(fresh, `\ufeff${save(old).replaceAll('\n', '\r\n')}`)).toEqual({ games: 1, wins: 2, leftOut: 0 });
    expect([fresh.totals(), fresh.lines, fresh.open().owner.settings.theme]).toEqual([old.totals(), old.lines, 'dark']);
  });

  it('merges, and twice is the same as once', async () => {
    const [one, other] = [await player(1, 2), await player(3)];
    const text = save(one);
    restore(other, text);
    const once = contents(other);
    expect([restore(other, text), contents(other)]).toEqual([{ games: 0, wins: 0, leftOut: 0 }, once]);
    expect([other.totals(), other.lines.length]).toMatchObject([{ played: 17, won: 12, fewestMoves: 30 }, 2]);
  });

  it('takes the puzzles along, and adds them to those that are here', () => {
    const [first, second] = [new Browser(), new Browser()];
    const [own, other] = [first, second].map((browser) => browser.open().stores.records);
    for (const number of [5, 6, 6]) changePuzzles(own, withAnswer(number, 'solved'));
    changePuzzles(own, () => ({ mistakes: ['v1-4-1'] }));
    changePuzzles(other, withAnswer(7, 'missed'));
    for (const text of [save(first), save(first)]) restore(second, text);
    expect(readPuzzles(other)).toEqual({ streak: 0, bestStreak: 2, solved: [5, 6], missed: [7], mistakes: ['v1-4-1'] });
    expect(restore(second, save(first).replace('[5,6]', '[5,"x"]'))).toBe('save-damaged');
  });

  it('does not bring back a game that has since been won', async () => {
    const browser = await player(1);
    const text = save(browser);
    await browser.open().win();
    expect(restore(browser, text)).toMatchObject({ games: 0, wins: 0 });
  });

  it('from a clock that is two hours fast never outranks later play', () => {
    const [fast, here] = [new Browser(), new Browser()];
    vi.useFakeTimers({ now: Date.now() + 7_200_000, toFake: ['Date'] });
    const far = fast.open();
    for (let number = 1; number <= 20; number++) far.start(number).play('1a');
    const text = save(fast);
    vi.useRealTimers();
    restore(here, text);
    here.open().start(99).play('1a', '2b').close();
    const tab = here.open();
    expect([tab.game.deal, ...tab.unfinished.map(({ deal }) => deal)]).toEqual([
      99,
      ...Array.from({ length: 20 }, (_, at) => 20 - at),
    ]);
  });

  it.each([
    ['deal', dealOf(1), 1],
    ['board', { ...dealOf(1), deal: null }, 0],
  ])('brings back a line of a %s that was played over, but only until that is won', async (_, origin, won) => {
    const browser = new Browser();
    const tab = browser.open();
    tab.owner.start(origin);
    const text = save(tab.play('1a', '2b').browser);
    tab.owner.goTo(0);
    tab.play('8a');
    expect([restore(browser, text).games, restore(browser, text).games]).toEqual([1, 0]);
    tab.owner.resume(tab.unfinished[0].record);
    await tab.win();
    expect([restore(browser, text).games, browser.lines.length]).toEqual([0, 1]);
    expect(browser.totals()).toMatchObject({ played: 2 * won, won });
  });

  it('takes a game that it has won off the list of unfinished ones', async () => {
    const [phone, laptop] = [new Browser(), new Browser()];
    phone.open({ deal: 1 }).play('1a').close();
    restore(laptop, save(phone));
    await laptop.open().win();
    restore(phone, save(laptop));
    expect([phone.lines, phone.totals()]).toMatchObject([[], { played: 1, won: 1 }]);
  });

  it.each(['', 'club'])('holds all games of a site, whichever saves or restores it, under the key %j', (storageKey) => {
    const ownerIn = (browser, { engine }) => {
      const owner = new Owner(engine, { address: () => '/', taken: () => [], isLocked: () => false });
      owner.useStores(browser.stores(engine.name, { storageKey }));
      return owner;
    };
    const [old, fresh] = [new Browser(), new Browser()];
    for (const game of GAMES) {
      const owner = ownerIn(old, game);
      owner.start(originOf(game.engine, 1, game.engine.variants[1]));
      owner.play(game.engine.legalMoves(owner.game.position)[0], 'player');
      owner.changeSettings({ difficulty: game.engine.name === 'klondike' ? 'hard' : 'any' });
    }
    const text = ownerIn(old, GAMES[1]).backUp(formatBackup);
    expect(ownerIn(fresh, GAMES[2]).restore(restoreBackup, text)).toMatchObject({ games: 3 });
    const held = (browser) =>
      GAMES.map((game) => {
        const owner = ownerIn(browser, game);
        return [owner.otherGames().map(({ state }) => state), owner.totals(game.engine.variants[1]), owner.settings];
      });
    expect(held(fresh)).toEqual(held(old));
  });

  it('of format 3 is restored whole, with a daily win’s date and par', () => {
    const browser = new Browser();
    restore(browser, readFileSync('test/fixtures/save-3.json', 'utf8'));
    const { owner } = browser.open();
    expect(browser.totals()).toEqual(JSON.parse(readFileSync('test/fixtures/format-4.json', 'utf8')).opened.statistics);
    expect([owner.dailyWins(4)('2026-12-24'), owner.results(4)[1].par, browser.lines.length]).toEqual([true, 35, 2]);
  });

  it('of format 2 is restored whole', () => {
    const browser = new Browser();
    expect(restore(browser, readFileSync('test/fixtures/save-2.json', 'utf8'))).toEqual({
      games: 3,
      wins: 1,
      leftOut: 0,
    });
    expect(browser.totals()).toEqual(JSON.parse(readFileSync('test/fixtures/format-3.json', 'utf8')).opened.statistics);
    expect(browser.stores('klondike').results.totals(3).played).toBe(1);
  });

  it('of format 1 is restored whole', () => {
    const browser = new Browser();
    expect(restore(browser, readFileSync('test/fixtures/save-1.json', 'utf8'))).toEqual({
      games: 2,
      wins: 2,
      leftOut: 0,
    });
    expect(browser.totals()).toEqual(JSON.parse(readFileSync('test/fixtures/format-2.json', 'utf8')).opened.statistics);
  });

  it.each([
    ['save-foreign', () => '{"hello":1}'],
    ['save-other-game', (text) => text.replace('"freecell"', '"../other"')],
    ['save-newer', (text) => text.replace('"version":3', '"version":4')],
    ['save-damaged', (text) => text.slice(0, -40)],
    ['save-damaged', (text) => text.replace('-AI"', '-AA"')],
    ['save-damaged', (text) => text.replace('"rows":"', '"rows":"?')],
    ['save-damaged', (text) => text.replace('"dark"', '"mauve"')],
  ])('is refused as %s, and changes nothing', async (fault, damage) => {
    const [text, browser] = [save(await player(1)), await player(3)];
    const before = contents(browser);
    expect([restore(browser, damage(text)), contents(browser)]).toEqual([fault, before]);
  });

  it('changes nothing if storage fills up half way', async () => {
    const text = save(await player(1, 2));
    const browser = await player(3);
    const { stores } = browser.open();
    const before = new Map(browser.local.map);
    const { setItem } = browser.local;
    browser.local.setItem = (key, value) =>
      key.includes(':game:') && !before.has(key) ? JSON.parse('full') : setItem(key, value);
    expect([restoreBackup(ENGINE, stores, text), browser.local.map]).toEqual(['save-no-room', before]);
  });

  it('loses nothing, and says what happened, wherever storage stops taking writes', async () => {
    const source = await player(1, 2);
    changePuzzles(source.open().stores.records, withAnswer(5, 'solved'));
    const text = save(source);
    const own = await player(3);
    changePuzzles(own.open().stores.records, () => ({ streak: 40, solved: [9] }));
    const outcomes = new Set();
    for (let allowed = 0; allowed < 12; allowed++) {
      const browser = new Browser(Object.fromEntries(own.local.map));
      const { setItem } = browser.local;
      let writes = 0;
      browser.local.setItem = (key, value) => (writes++ < allowed ? setItem(key, value) : JSON.parse('full'));
      const stores = browser.stores('freecell');
      const outcome = restoreBackup(ENGINE, stores, text);
      outcomes.add(typeof outcome === 'string' ? outcome : 'restored');
      if (outcome === 'save-no-room') expect(browser.local.map).toEqual(own.local.map);
      expect(readPuzzles(stores.records).streak).toBe(40);
      expect(browser.lines).toEqual(expect.arrayContaining(own.lines));
      expect(browser.totals().won).toBeGreaterThanOrEqual(own.totals().won);
    }
    expect([...outcomes].sort()).toEqual(['restored', 'save-no-room', 'save-partial']);
  });

  it('keeps the best streak of both sides, and the one that an earlier rule counted', async () => {
    const rows = 'Da.1.1.1.1.1Bb.2.1Dc.3.1.1.1.1Ad.0.1De.4.1.1.1.1';
    const part = { game: 'freecell', settings: {}, games: [], ledgers: [{ variant: 4, rows }] };
    const [old, fresh] = [new Browser(), new Browser()];
    restore(old, JSON.stringify({ kind: 'solitaire-save', version: 2, game: 'freecell', parts: [part] }));
    restore(fresh, save(old));
    expect([old.totals(), fresh.totals()]).toMatchObject([{ bestStreak: 2 }, { bestStreak: 2 }]);
  });

  it('with any damage is refused, or leaves sound totals', async () => {
    const text = save(await player(1));
    fc.assert(
      fc.property(fc.noBias(fc.nat(text.length)), fc.nat(3), fc.string({ maxLength: 2 }), (at, length, insert) => {
        const browser = new Browser();
        restore(browser, text.slice(0, at) + insert + text.slice(at + length));
        expect(Object.values(browser.totals()).every(Number.isSafeInteger)).toBe(true);
      }),
      runs(300),
    );
  });
});

it('a file with a date that does not exist is damaged', () => {
  const game = { id: 'a', state: 'v1-4-1', cursor: 0 };
  const fileOf = (daily) =>
    JSON.stringify({
      kind: 'solitaire-save',
      version: 1,
      game: 'freecell',
      settings: {},
      ledgers: [],
      games: [{ ...game, daily }],
    });
  expect(restore(new Browser(), fileOf('2026-12-25'))).toMatchObject({ wins: 0 });
  expect(restore(new Browser(), fileOf('2026-99-99'))).toBe('save-damaged');
});
