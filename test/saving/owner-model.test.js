/*
 * Two tabs do whatever players do, on a storage that fails and recovers, with backups, a clock that jumps, and tabs that are killed. The model knows only what the tabs showed: which
 * lines were played, and which games were begun and won.
 */
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { continues } from '../../src/formats/state.ts';
import { legalMoves } from '../../src/games/freecell/engine/index.ts';
import { formatBackup } from '../../src/play/backup-file.ts';
import { restoreBackup } from '../../src/play/backup.ts';
import { listGames } from '../../src/storage/games.ts';
import { runs } from '../support/arbitraries.js';
import { Browser } from '../support/tabs.js';

const ACTIONS = {
  move(tab, pick) {
    const legal = legalMoves(tab.game.position);
    if (legal.length) tab.play(legal[pick % legal.length]);
  },
  undo: ({ owner }) => owner.undo(),
  redo: ({ owner }) => owner.redo(),
  hint({ owner }) {
    owner.assist();
    owner.countHint();
  },
  async win(tab) {
    tab.play(...((await tab.winningLine()) ?? []));
  },
  newGame: (tab, pick) => tab.start(1 + (pick % 3)),
  resume({ owner, unfinished }, pick) {
    if (unfinished.length) owner.resume(unfinished[pick % unfinished.length].record);
  },
  link: (tab, _, other) => tab.load({ link: other.game.state }),
  visit: (tab) => tab.load(),
  reload(tab) {
    const view = ({ state, line, won }) => ({ state, line, won });
    const before = view(tab.game);
    expect(view(tab.reload().game)).toEqual(before);
  },
  backUp({ owner, browser }) {
    if (!browser.local.fault) browser.file = owner.backUp(formatBackup);
  },
  restore({ owner, browser }) {
    if (!browser.file || browser.local.fault) return;
    expect(owner.restore(restoreBackup, browser.file)).toHaveProperty('games');
    expect(owner.restore(restoreBackup, browser.file)).toEqual({ games: 0, wins: 0, leftOut: 0 });
  },
  skew: (_, pick) => vi.setSystemTime(Date.now() + (pick % 2 ? 1 : -1) * 7_200_000),
  /** The browser brings the tab back, with its session. */
  kill: (tab) => tab.kill().reload(),
  fail: ({ local }, pick) => (local.fault = pick % 2 ? 'broken' : 'full'),
  recover: ({ local }) => (local.fault = undefined),
};
const PLAYING = ['move', 'win', 'redo'];

const step = fc.tuple(
  fc.constantFrom('move', 'move', 'move', 'recover', ...Object.keys(ACTIONS)),
  fc.nat(1),
  fc.nat(5),
);

/** A move is undone, played over in one tab, and made again in the other while neither can save. */
const REDONE_WHILE_FAILING = [
  ['move', 0, 0],
  ['undo', 0, 0],
  ['fail', 0, 0],
  ['resume', 1, 0],
  ['move', 0, 1],
  ['move', 1, 0],
];

/** The same, but storage recovers before the move is made again. */
const REDONE_AFTER_FAILING = [
  ['move', 0, 5],
  ['undo', 0, 0],
  ['fail', 0, 0],
  ['move', 0, 0],
  ['resume', 1, 0],
  ['recover', 0, 0],
  ['move', 1, 5],
];

async function run(steps) {
  const browser = new Browser({ 'freecell-game:statistics:4': '{"v":1,"played":120,"won":100}' });
  const tabs = [browser.open(), browser.open()];
  /** For each tab, the last line that it played in each game. */
  const lines = [new Map(), new Map()];
  const begun = new Set();
  const won = new Set();
  let hasFailed = false;
  for (const [name, who, pick] of steps) {
    const tab = tabs[who];
    const { id, line } = tab.game;
    const wasFinished = tab.game.tally.finished;
    const told = tab.changes.length;
    await ACTIONS[name](tab, pick, tabs[1 - who]);
    hasFailed ||= name === 'fail';
    if (!PLAYING.includes(name) || tab.changes.length === told) continue;
    // A line that the player has undone and played over is not owed to anyone.
    for (const each of lines) for (const [key, kept] of each) if (key === id && continues(line, kept)) each.delete(key);
    lines[who].delete(id);
    // Nor is a game that the other tab has won.
    if (!tab.game.over && (wasFinished || !won.has(tab.game.id))) lines[who].set(tab.game.id, tab.game.line);
    // Whatever the clock says, the game that has just moved on is the latest.
    const saved = hasFailed ? [] : listGames(tab.stores.records);
    if (saved.some((game) => game.id === tab.game.id && game.state === tab.game.line))
      expect(saved[0].id).toBe(tab.game.id);
    if (!wasFinished && tab.game.won) won.add(tab.game.id);
    // Once a game is won, the other tab has no unfinished line of it.
    if (!wasFinished && tab.game.won) lines[1 - who].delete(tab.game.id);
    if (!wasFinished) begun.add(tab.game.id);
  }
  browser.local.fault = undefined;
  for (const tab of tabs) tab.close();
  const unfinished = listGames(browser.stores('freecell').records).filter(({ finished }) => !finished);
  if (!hasFailed) expect(unfinished.filter(({ id }) => won.has(id))).toEqual([]);
  return { browser, lines: lines.flatMap((each) => [...each.values()]), begun, wins: won.size, hasFailed };
}

it('no game is lost, and the totals are right', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      const { browser, lines, begun, wins, hasFailed } = await run(steps);
      for (const line of lines)
        expect(
          browser.lines.some((saved) => continues(saved, line)),
          line,
        ).toBe(true);

      const totals = browser.totals();
      expect(totals.won).toBe(100 + wins);
      // While storage fails, two tabs cannot know that their game has split, and the model does not see it do so later.
      if (hasFailed) expect(totals.played - 120 - begun.size).toBeOneOf([0, 1, 2]);
      else expect(totals.played).toBe(120 + begun.size);

      const kept = JSON.parse(browser.local.map.get('freecell-game:statistics:4'));
      browser.local.map.set('freecell-game:statistics:4', JSON.stringify({ ...kept, pages: 'others' }));
      expect(browser.totals()).toEqual(totals);
    }),
    { ...runs(400, 40), examples: [[REDONE_WHILE_FAILING], [REDONE_AFTER_FAILING]] },
  );
});
