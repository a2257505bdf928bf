import { afterEach, describe, expect, it, vi } from 'vitest';
import { formatState } from '../../src/formats/state.ts';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { dailyDeal } from '../../src/games/freecell/engine/index.ts';
import { formatBackup } from '../../src/play/backup-file.ts';
import { restoreBackup } from '../../src/play/backup.ts';
import { today } from '../../src/play/deals.ts';
import { move } from '../support/positions.js';
import { Browser, dealOf } from '../support/tabs.js';
import { slow } from '../support/long.js';

const veteran = () =>
  new Browser({ 'freecell-game:statistics:4': '{"v":1,"played":120,"won":100,"streak":3,"bestStreak":9}' });
const shown = ({ game }) => [game.deal, game.moveCount];

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('which game is open', () => {
  it('a reload at a link goes on from where the tab was, and keeps the streak', () => {
    const browser = veteran();
    const tab = browser.open({ deal: 617, link: 'v1-4-617' }).play('1a', '2b', '3c').reload();
    expect([...shown(tab), tab.other]).toEqual([617, 3, undefined]);
    tab.play('4d');
    expect(browser.totals()).toMatchObject({ played: 121, streak: 3 });
  });

  it('a link shows its own position, and offers the saved game that has gone on from it', () => {
    const browser = new Browser();
    const first = browser.open({ deal: 1 }).play('1a');
    const link = first.game.state;
    first.play('2b', '3c');
    const tab = browser.open({ link });
    expect([...shown(tab), tab.other.kind]).toEqual([1, 1, 'further']);
    tab.owner.resume(tab.other.record);
    expect(shown(tab)).toEqual([1, 3]);
    expect(shown(tab.load({ link }))).toEqual([1, 1]);
  });

  it('each tab reloads to its own game, whatever the clock says', () => {
    const browser = new Browser();
    const one = browser.open().start(1).play('1a');
    vi.useFakeTimers({ now: 0, toFake: ['Date'] });
    const other = browser.open().start(2).play('1a', '2b');
    expect([shown(one.reload()), shown(other.reload()), shown(browser.open())]).toEqual([
      [1, 1],
      [2, 2],
      [2, 2],
    ]);
  });

  it('coming back to a page that names no deal shows the game last played', () => {
    const tab = new Browser().open().start(11).load({ deal: 12 }).play('1a', '2b');
    expect(shown(tab.load({}, 'return'))).toEqual([12, 2]);
  });

  it('the variant last played is remembered', async () => {
    const browser = new Browser();
    const tab = browser.open();
    tab.owner.start(dealOf(1, 3));
    await tab.win();
    expect([new Browser().open().game.variant, browser.open().game.variant]).toEqual([4, 3]);
  });

  it('a page that names a deal shows it, and offers the way back', () => {
    const tab = new Browser().open({ deal: 1 }).start(2).play('1a').reload();
    expect([...shown(tab), tab.other.kind]).toEqual([1, 0, 'kept']);
    tab.owner.resume(tab.other.record);
    expect(shown(tab)).toEqual([2, 1]);
  });

  it('a won game is still there after a reload, and is not counted again', async () => {
    const browser = new Browser();
    const tab = await browser.open({ deal: 1 }).win();
    const { state, elapsed } = tab.game;
    expect(tab.reload().game).toMatchObject({ state, elapsed, won: true });
    tab.owner.undo();
    tab.owner.redo();
    expect(browser.totals()).toMatchObject({ played: 1, won: 1 });
  });

  it('a deal that is picked up again resumes', () => {
    const tab = new Browser().open();
    tab.owner.pickUp(dealOf(5));
    tab.play('1a').owner.pickUp(dealOf(5));
    expect(shown(tab)).toEqual([5, 1]);
    tab.start(6).owner.pickUp(dealOf(5));
    expect(shown(tab)).toEqual([5, 1]);
  });

  it('a deal that is picked up just after its win starts again', async () => {
    const tab = await new Browser().open({ deal: 5 }).win();
    tab.owner.pickUp(dealOf(5));
    expect(shown(tab)).toEqual([5, 0]);
  });

  it('a game is said to be kept only if it is', async () => {
    const browser = new Browser();
    const tab = browser.open({ deal: 1 }).play('1a');
    await browser.open({ deal: 1 }).win();
    expect(tab.start(2).other).toBeUndefined();
    browser.local.fault = 'full';
    expect(tab.play('1a').start(3).other.kind).toBe('unsaved');
    tab.owner.resume(tab.other.record);
    browser.local.fault = undefined;
    expect([...shown(tab), tab.start(4).other.kind]).toEqual([2, 1, 'kept']);
  });

  it('a won game that is undone is not unfinished, until it takes another turn', async () => {
    const tab = await new Browser().open({ deal: 1 }).win();
    tab.owner.undo();
    expect([tab.start(2).other, tab.unfinished]).toEqual([undefined, []]);
    await tab.win();
    tab.owner.goTo(0);
    expect(tab.play('8d').start(3).unfinished).toMatchObject([{ deal: 2, moveCount: 1 }]);
  });
});

describe('nothing is lost or counted twice', () => {
  it.each(['broken', 'full'])('while storage is %s, also across a reload', async (fault) => {
    const browser = veteran();
    const tab = browser.open({ deal: 1 });
    tab.owner.changeSettings({ sound: true });
    browser.local.fault = fault;
    tab.play('1a', '2b').owner.changeSettings({ theme: 'dark' });
    expect(tab.failures).toBe(1);
    browser.local.fault = undefined;
    await tab.win();
    expect(browser.totals()).toMatchObject({ played: 121, won: 101, streak: 4 });
    expect(browser.open().owner.settings).toMatchObject({ sound: true, theme: 'dark' });

    browser.local.fault = fault;
    (await tab.start(2).win()).start(3).play('1a').reload();
    browser.local.fault = undefined;
    tab.close();
    expect([browser.totals().won, browser.lines]).toEqual([102, ['v1-4-3-AI']]);
  });

  it('a hint or an undo in a tab that is behind changes nothing', () => {
    const browser = new Browser();
    const ahead = browser.open({ deal: 1 }).play('1a');
    const behind = browser.open({ deal: 1 });
    ahead.play('2b');
    behind.owner.assist();
    behind.owner.countHint();
    behind.owner.undo();
    expect([browser.lines, browser.totals().played]).toEqual([[ahead.game.state], 1]);
  });

  it('a tab that is behind lists the game as it has gone on, and offers it after a reload', () => {
    const browser = new Browser();
    const behind = browser.open({ deal: 1 }).play('1a');
    browser.open({ deal: 1 }).play('2b', '3c').close();
    expect(behind.play('2b').unfinished).toMatchObject([{ moveCount: 3 }]);
    expect([...shown(behind.reload()), behind.other.kind]).toEqual([1, 2, 'further']);
    behind.owner.resume(behind.other.record);
    expect([...shown(behind), browser.totals().played]).toEqual([1, 3, 1]);
  });

  it('a move that another tab has played over is kept when it is made again', () => {
    const browser = new Browser();
    const first = browser.open({ deal: 1 }).play('1b');
    first.owner.undo();
    browser.open({ deal: 1 }).play('1a');
    first.play('1b');
    expect(browser.lines.toSorted()).toEqual(['v1-4-1-AI', 'v1-4-1-AJ']);
  });

  it('one unplayed deal with another move in each of two tabs is two games', () => {
    const browser = new Browser();
    const tabs = [browser.open().start(1), browser.open()];
    tabs[0].play('1a');
    tabs[1].play('2a');
    expect([browser.lines.length, browser.totals().played]).toEqual([2, 2]);
  });

  it('a game that was given up ends the streak once, and winning it mends the streak', async () => {
    const browser = new Browser();
    const tab = browser.open().start(1).play('1a');
    for (const deal of [2, 3, 4, 5]) await tab.load().start(deal).win();
    expect(browser.totals()).toMatchObject({ streak: 4, bestStreak: 4 });
    tab.start(6).play('1a').start(7);
    expect(browser.totals().streak).toBe(4);
    await tab.win();
    expect(browser.totals()).toMatchObject({ streak: 1, bestStreak: 4 });
    tab.owner.pickUp(dealOf(6));
    await tab.win();
    expect(browser.totals().streak).toBe(6);
  });

  it('a tab is told once that its game has gone on, and that it is won', async () => {
    const browser = new Browser();
    const tab = browser.open({ deal: 1 }).play('1a');
    const other = browser.open({ deal: 1 });
    for (const act of [() => undefined, () => other.play('2b'), () => undefined, () => other.win()]) {
      await act();
      tab.owner.refresh();
    }
    expect(tab.news).toMatchObject([{ cursor: 2 }, 'won']);
  });

  it('a removed game leaves the list and not the statistics, and can be put back', () => {
    const tab = new Browser().open().start(1).play('1a').start(2);
    const [{ record }] = tab.unfinished;
    tab.owner.setListed(record, false);
    expect([tab.unfinished, tab.browser.totals().played]).toEqual([[], 1]);
    tab.owner.setListed(record, true);
    expect([tab.unfinished.length, tab.load().game.deal]).toEqual([1, 2]);
  });

  it('help on a deal holds for the rest of that day', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const tab = new Browser().open({ deal: 1 });
    tab.owner.assist();
    tab.owner.restart();
    expect([(await tab.win()).game.tally.assisted, tab.browser.totals().fewestMoves]).toEqual([true, 0]);
    expect(tab.start(2).play('1a').game.tally.assisted).toBe(false);
    vi.setSystemTime(Date.now() + 86_400_000);
    expect(tab.start(1).play('1a').game.tally.assisted).toBe(false);
  });

  it('loops are no share of a win', async () => {
    const tab = new Browser().open({ deal: 1 }).play('1a');
    for (let loop = 0; loop < 100; loop++) tab.play('ab', 'ba');
    for (const each of await tab.winningLine()) tab.owner.play(each, 'solver');
    expect([tab.game.won, tab.browser.totals().won]).toEqual([true, 0]);
  });

  it('a locked page resumes only moves that were made under the lock', async () => {
    const contest = { deal: 1, locked: true };
    const tab = new Browser().open({ deal: 1 });
    tab.owner.adopt({ origin: dealOf(1), moves: await tab.winningLine() });
    expect([tab.load(contest, 'return').game.canRedo, tab.load(contest).game.canRedo]).toEqual([false, false]);
    expect(shown(tab.play('1a').load(contest))).toEqual([1, 1]);
    const elsewhere = new Browser().open();
    elsewhere.owner.restore(restoreBackup, tab.owner.backUp(formatBackup));
    expect(shown(elsewhere.load(contest))).toEqual([1, 0]);
    const { id } = tab.game;
    expect(shown(tab.load({ deal: 1 }).play('2b', '3c').load(contest))).toEqual([1, 1]);
    tab.load({ deal: 2 }).owner.resume(tab.unfinished.find(({ record }) => record.id === id).record);
    expect(tab.play('2b').load(contest).game.moveCount).toBe(0);
  });

  it('a win of a daily deal that has no date gets one, without a new count', async () => {
    const tab = new Browser().open();
    await tab.start(dailyDeal(today())).win();
    expect(tab.owner.dailyWins(4)(today())).toBe(false);
    await tab.owner.dateRecentWins(4);
    tab.owner.notePar(4, tab.owner.results(4)[0], 30);
    tab.owner.notePar(4, tab.owner.results(4)[0], 20);
    const { owner } = tab.load();
    expect([owner.dailyWins(4)(today()), owner.results(4), owner.totals(4)]).toMatchObject([
      true,
      [{ par: 30 }],
      { played: 1, won: 1 },
    ]);
  });

  it.each([0, 1])(
    'three games in two tabs, all won, are a streak of three, if tab %i leaves the shared one',
    async (leaver) => {
      const browser = new Browser();
      const tabs = [browser.open().start(1).play('1a'), browser.open()];
      await tabs[leaver].start(2).win();
      await tabs[1 - leaver].win();
      await tabs[0].start(3).win();
      expect(browser.totals()).toMatchObject({ played: 3, won: 3, streak: 3 });
    },
  );

  it('a game that another tab has won is not unfinished, though it is played on here', async () => {
    const browser = new Browser();
    const tab = browser.open({ deal: 1 }).play('1a');
    await browser.open({ deal: 1 }).win();
    expect(shown(tab.play('2b').reload())).toEqual([1, 2]);
    expect([tab.start(2).other, tab.play('1a').unfinished, browser.totals().streak]).toEqual([undefined, [], 1]);
  });

  it('a game that the solver mostly played is no win, until the player wins it', async () => {
    const browser = veteran();
    const tab = browser.open({ deal: 1 }).play('1a');
    for (const each of await tab.winningLine()) tab.owner.play(each, 'solver');
    tab.reload().owner.undo();
    tab.owner.redo();
    expect([browser.totals(), browser.lines, tab.changes.filter(({ isFirstWin }) => isFirstWin).length]).toMatchObject([
      { played: 121, won: 100, streak: 3 },
      [],
      1,
    ]);
    tab.owner.goTo(3);
    await tab.win();
    expect(browser.totals()).toMatchObject({ played: 121, won: 101, streak: 4 });
  });

  it('stepping through a pasted solution is no win', async () => {
    const tab = new Browser().open({ deal: 1 });
    tab.owner.adopt({ origin: dealOf(1), moves: await tab.winningLine() });
    while (tab.owner.redo());
    expect([tab.game.won, tab.browser.totals().won]).toEqual([true, 0]);
  });

  it('advice at any point of a game that is won does not mark that win as helped', async () => {
    const tab = await new Browser().open({ deal: 1 }).win();
    tab.owner.goTo(3);
    tab.owner.assist();
    while (tab.owner.redo());
    expect(tab.game.tally.assisted).toBe(false);
  });

  it('one game that is won in two tabs counts once', async () => {
    const browser = new Browser();
    const tabs = [browser.open({ deal: 1 }).play('1a'), browser.open({ deal: 1 })];
    for (const tab of tabs) await tab.win();
    expect([browser.totals(), browser.lines]).toMatchObject([{ played: 1, won: 1, streak: 1 }, []]);
  });

  it('a reload to the page’s deal does not save a streak that was about to end', () => {
    const browser = veteran();
    browser.open({ deal: 1 }).start(2).play('1a').start(3).reload().start(4).play('1a');
    expect(browser.totals().streak).toBe(0);
  });

  it('a review after a win marks only a later win as helped', async () => {
    const tab = await new Browser().open({ deal: 1 }).win();
    tab.owner.assist();
    tab.owner.undo();
    tab.owner.redo();
    expect(tab.game.tally.assisted).toBe(false);
    tab.reload().owner.goTo(0);
    expect((await tab.win()).game.tally.assisted).toBe(true);
  });

  slow('move 100,001 is refused, and the game before it reads back', () => {
    const tab = new Browser().open();
    const moves = [move('1a'), ...Array.from({ length: 99_998 }, (_, index) => move(index % 2 ? 'ba' : 'ab'))];
    tab.owner.show({ arrival: 'stay', state: formatState(ENGINE, dealOf(1), moves) });
    expect([tab.owner.play(move('ab'), 'api'), tab.owner.play(move('ba'), 'api')]).toEqual([true, false]);
    expect(shown(tab.reload())).toEqual([1, 100_000]);
  });

  it('listing the unfinished games replays none', () => {
    const tab = new Browser().open().start(1).play('1a').start(2).play('1a', '2b').start(3);
    const step = vi.spyOn(ENGINE, 'step');
    expect(tab.unfinished.map(({ deal, moveCount }) => [deal, moveCount])).toEqual([
      [2, 2],
      [1, 1],
    ]);
    expect(step).not.toHaveBeenCalled();
  });

  it('undo and redo after a win leave its time alone', async () => {
    const tab = await new Browser().open({ deal: 1 }).win();
    const { elapsed } = tab.game;
    tab.owner.undo();
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
    tab.owner.redo();
    expect(tab.game.elapsed).toBe(elapsed);
  });
});
