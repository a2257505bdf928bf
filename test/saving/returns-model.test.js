/*
 * Two tabs play for some days, in two variants, and come back again and again. The model is a plain list of what happened.
 * Its properties are the rules for the streak, for a return and for the daily deal.
 */
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ENGINE } from '../../src/games/freecell/engine/engine.ts';
import { dailyOrigin, today } from '../../src/play/deals.ts';
import { runs } from '../support/arbitraries.js';
import { ANY_DEAL, Browser, dealOf } from '../support/tabs.js';

const VARIANTS = [4, 3];

const ACTIONS = {
  move: (tab) => tab.play(...ENGINE.legalMoves(tab.game.position).slice(0, 1)),
  win: async (tab) => tab.play(...((await tab.winningLine()) ?? [])),
  newGame: ({ owner }, pick) => owner.start(dealOf(1 + (pick % 3), VARIANTS[pick % 2])),
  restart: ({ owner }) => owner.restart(),
  daily: ({ owner, game }) => owner.pickUp(dailyOrigin(ENGINE, today(), game.variant)),
  resume: ({ owner, unfinished }, pick) =>
    unfinished.length && owner.resume(unfinished[pick % unfinished.length].record),
  comeBack: (tab) => tab.load(),
  reload: (tab) => tab.reload(),
  nextDay: () => vi.setSystemTime(Date.now() + 86_400_000),
};

/** The rule, word for word. */
function streakOf(events) {
  const begun = events.filter(({ kind }) => kind === 'begun');
  const isWon = ({ id }) => events.some((event) => event.id === id && event.kind === 'won');
  const breaker = begun.slice(0, -1).findLast((game) => !isWon(game));
  return events.slice(events.indexOf(breaker) + 1).filter(({ kind }) => kind === 'won').length;
}

async function run(steps) {
  const browser = new Browser();
  const tabs = [browser.open(), browser.open()];
  const events = [];
  const best = { 3: 0, 4: 0 };
  const has = (id, kind) => events.some((event) => event.id === id && event.kind === kind);
  /** The game last played or chosen. Unknown once two tabs have had one game, since either may be behind. */
  let last;
  for (const [name, who, pick] of steps) {
    const tab = tabs[who];
    const [told, isShared] = [tab.changes.length, tabs[0].game.id === tabs[1].game.id];
    if (isShared && (name === 'move' || name === 'win')) tabs[1 - who].load({ deal: 100 + events.length + told });
    await ACTIONS[name](tab, pick);
    const { id, variant, won, state, tally } = tab.game;
    if (name === 'comeBack' && last) expect(state).toBe(last.won ? `v1-${last.variant}-${ANY_DEAL}` : last.state);
    if (name === 'comeBack' || name === 'reload' || tab.changes.length === told) continue;
    last = { variant, won, state };
    if (name !== 'move' && name !== 'win') continue;
    if (!has(id, 'begun')) events.push({ id, variant, kind: 'begun' });
    if (won && !has(id, 'won')) events.push({ id, variant, kind: 'won', daily: tally.daily });
    const streak = streakOf(events.filter((event) => event.variant === variant));
    best[variant] = Math.max(best[variant], streak);
    expect(browser.totals(variant)).toMatchObject({ streak, bestStreak: best[variant] });
  }
  const { owner } = browser.open();
  for (const { variant, daily } of events) if (daily) expect(owner.dailyWins(variant)(daily)).toBe(true);
}

it('the streak follows its rule, a return shows the game last played, and a won daily stays won', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const step = fc.tuple(fc.constantFrom('move', 'win', 'comeBack', ...Object.keys(ACTIONS)), fc.nat(1), fc.nat(5));
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), run), runs(200, 60));
});
