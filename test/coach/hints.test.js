import { afterEach, expect, it, vi } from 'vitest';
import { Lazy } from '../../src/boot/lazy.ts';
import { FREECELL } from '../../src/games/freecell/game.ts';
import { translator } from '../../src/locale/translate.ts';
import { Announcer } from '../../src/shell/announcer.ts';
import { Hints } from '../../src/shell/hints.ts';
import { Questions } from '../../src/shell/questions.ts';
import { move } from '../support/positions.js';
import { Browser } from '../support/tabs.js';
import { TEXTS } from '../support/texts.js';

const t = translator('en', [TEXTS]);
const WINNING = { verdict: 'winnable', move: move('1a'), reason: { key: 'frees', n: 1, card: 'AC' } };

/** The hints' controller on deal 1, with a coach that gives the answers of `hint`. */
function hintsWith(hint, { settings = {}, noHints = false } = {}) {
  const { owner } = new Browser().open({ deal: 1 });
  owner.changeSettings(settings);
  const host = { noHints, addController: vi.fn(), requestUpdate: vi.fn() };
  const solver = {
    ...FREECELL.solver,
    coach: new Lazy(async () => ({ createCoach: () => ({ hint, fairHint: async () => undefined }) })),
  };
  const announcer = new Announcer(host, owner);
  const spies = { failed: vi.fn(), given: vi.fn(), point: vi.fn(), tell: vi.fn() };
  const questions = new Questions(host, solver, { owner, announcer, practice: { end: vi.fn() }, failed: spies.failed });
  const ports = { owner, questions, announcer, verdicts: spies, table: spies, given: spies.given };
  return {
    hints: new Hints({ words: FREECELL.words, solver }, ports),
    owner,
    notice: () => announcer.notice?.text(t),
    ...spies,
  };
}

afterEach(() => vi.useRealTimers());

it('marks the move and the card of its reason, says both, and counts as help', async () => {
  const { hints, owner, point, notice } = hintsWith(async () => WINNING);
  expect(await hints.give('player')).toEqual({ move: move('1a'), status: 'winnable' });
  expect(point.mock.lastCall).toEqual([{ move: move('1a'), card: 'AC' }]);
  expect(notice()).toBe('6♠\ufe0e → Free cell. This uncovers the ace of clubs, which goes home.');
  expect(owner.game.tally).toMatchObject({ assisted: true, hintsUsed: 1 });
  owner.play(move('2a'), 'player');
  expect([point.mock.lastCall, notice()]).toEqual([[], undefined]);
});

it('asks once for two presses, and gives the goal before the move if the player wants that', async () => {
  const hint = vi.fn(async () => WINNING);
  const { hints, given } = hintsWith(hint, { settings: { goalFirst: true } });
  await Promise.all([hints.give('player'), hints.give('player')]);
  await hints.give('player');
  expect([hint.mock.calls.length, given.mock.calls.map(([each]) => each.move)]).toEqual([2, [null, move('1a')]]);
});

it('says that it is thinking after a while, and drops an answer that comes after a move', async () => {
  vi.useFakeTimers();
  let answer;
  const { hints, owner, point, given, notice } = hintsWith(() => new Promise((resolve) => (answer = resolve)));
  const pending = hints.give('player');
  await vi.advanceTimersByTimeAsync(299);
  expect(notice()).toBeUndefined();
  await vi.advanceTimersByTimeAsync(1);
  expect(notice()).toBe('Thinking…');
  owner.play(move('2a'), 'player');
  answer(WINNING);
  expect(await pending).toEqual({ move: null, status: 'cancelled' });
  expect([point.mock.calls, given.mock.calls, owner.game.tally.assisted]).toEqual([[], [], false]);
});

it('passes a lost game on to be told', async () => {
  const { hints, tell } = hintsWith(async () => ({ verdict: 'lost' }));
  expect([await hints.give('player'), tell.mock.lastCall[0]]).toEqual([{ move: null, status: 'lost' }, 'lost']);
});

it('guesses where the solver fails, reports that once, and does not count it as help', async () => {
  const { hints, owner, failed, notice } = hintsWith(() => Promise.reject(new Error('No WebAssembly')));
  const [first, second] = [await hints.give('player'), await hints.give('player')];
  expect([first.status, second.status, failed.mock.calls.length, owner.game.tally.assisted]).toEqual([
    'unknown',
    'unknown',
    1,
    false,
  ]);
  expect([notice().split(':')[0], owner.play(second.move, 'player')]).toEqual(['Unchecked hint', true]);
});

it('asks nothing under no-hints', async () => {
  const hint = vi.fn();
  expect([await hintsWith(hint, { noHints: true }).hints.give('player'), hint.mock.calls]).toEqual([
    { move: null, status: 'disabled' },
    [],
  ]);
});
