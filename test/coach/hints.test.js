import { afterEach, expect, it, vi } from 'vitest';
import { Advisor } from '../../src/advice/advisor.ts';
import { Lazy } from '../../src/boot/lazy.ts';
import { FREECELL } from '../../src/games/freecell/game.ts';
import { translator } from '../../src/locale/translate.ts';
import { permissionsOf } from '../../src/play/permissions.ts';
import { Announcer } from '../../src/shell/announcer.ts';
import { SolverUnavailable } from '../../src/solver/solution.ts';
import { move } from '../support/positions.js';
import { Browser } from '../support/tabs.js';
import { TEXTS } from '../support/texts.js';

const t = translator('en', [TEXTS]);
const WINNING = { verdict: 'winnable', move: move('1a'), reason: { key: 'frees', n: 1, card: 'AC' } };

/** The advisor on deal 1, with a coach that gives the answers of `hint`. */
function hintsWith(hint, { settings = {}, noHints = false } = {}) {
  const { owner } = new Browser().open({ deal: 1 });
  owner.changeSettings(settings);
  const host = { noHints, addController: vi.fn(), requestUpdate: vi.fn() };
  const solver = {
    ...FREECELL.solver,
    coach: new Lazy(async () => ({ createCoach: () => ({ hint, fairHint: async () => undefined }) })),
  };
  const announcer = new Announcer(host, owner);
  const spies = { failed: vi.fn(), given: vi.fn(), point: vi.fn() };
  const may = () => permissionsOf({ site: host, hasSolver: true, game: owner.game });
  const advisor = new Advisor(host, { ...FREECELL, solver }, { owner, may, announcer, table: spies });
  advisor.on('failed', spies.failed);
  advisor.on('hint', spies.given);
  return {
    advisor,
    owner,
    notice: () => announcer.notice?.text(t),
    ...spies,
  };
}

afterEach(() => vi.useRealTimers());

it('a search that settled nothing is not repeated until the player undoes', async () => {
  const hint = vi.fn(async () => ({ verdict: 'unknown' }));
  const { advisor, owner } = hintsWith(hint);
  for (const act of [() => owner.play(move('1a'), 'api'), () => owner.play(move('2b'), 'api'), () => owner.undo()]) {
    act();
    await advisor.hint('player');
  }
  expect(hint.mock.calls.map(([, , , maySearch]) => maySearch)).toEqual([true, false, true]);
});

it('marks the move and the card of its reason, says both, and counts as help', async () => {
  const { advisor, owner, point, notice } = hintsWith(async () => WINNING);
  expect(await advisor.hint('player')).toEqual({ move: move('1a'), status: 'winnable' });
  expect(point.mock.lastCall).toEqual([{ move: move('1a'), card: 'AC' }]);
  expect(notice()).toBe('6♠\ufe0e → Free cell. This uncovers the ace of clubs, which goes to its foundation.');
  expect(owner.game.tally).toMatchObject({ assisted: true, hintsUsed: 1 });
  owner.play(move('2a'), 'player');
  expect([point.mock.lastCall, notice()]).toEqual([[], undefined]);
});

it('asks once for two presses, and gives the goal before the move if the player wants that', async () => {
  const hint = vi.fn(async () => WINNING);
  const { advisor, given } = hintsWith(hint, { settings: { goalFirst: true } });
  await Promise.all([advisor.hint('player'), advisor.hint('player')]);
  await advisor.hint('player');
  expect([hint.mock.calls.length, given.mock.calls.map(([each]) => each.move)]).toEqual([2, [null, move('1a')]]);
});

it('says that it is thinking after a while, and drops an answer that comes after a move', async () => {
  vi.useFakeTimers();
  let answer;
  const { advisor, owner, point, given, notice } = hintsWith(() => new Promise((resolve) => (answer = resolve)));
  const pending = advisor.hint('player');
  await vi.advanceTimersByTimeAsync(299);
  expect(notice()).toBeUndefined();
  await vi.advanceTimersByTimeAsync(1);
  expect(notice()).toBe('Thinking…');
  owner.play(move('2a'), 'player');
  answer(WINNING);
  expect(await pending).toEqual({ move: null, status: 'cancelled' });
  expect([point.mock.calls, given.mock.calls, owner.game.tally.assisted]).toEqual([[], [], false]);
});

it('tells of a lost game', async () => {
  const { advisor, notice } = hintsWith(async () => ({ verdict: 'lost' }));
  expect([await advisor.hint('player'), notice()]).toEqual([{ move: null, status: 'lost' }, TEXTS.en.impossible]);
});

it('guesses where the solver fails, reports that, and does not count it as help', async () => {
  const { advisor, owner, failed, notice } = hintsWith(() => Promise.reject(new SolverUnavailable('No WebAssembly')));
  const [first, second] = [await advisor.hint('player'), await advisor.hint('player')];
  expect([first.status, second.status, failed.mock.lastCall[0].code, owner.game.tally.assisted]).toEqual([
    'unknown',
    'unknown',
    'solver-unavailable',
    false,
  ]);
  expect([notice().split(':')[0], owner.play(second.move, 'player')]).toEqual(['Unchecked hint', true]);
});

it('reports a fault of our own as an error, not as a solver that cannot run', async () => {
  const error = new Error('The solver gave a line that does not win.');
  const { advisor, failed } = hintsWith(() => Promise.reject(error));
  await advisor.hint('player');
  expect(failed.mock.lastCall[0]).toMatchObject({ code: 'solver-error', error });
});

it('asks nothing under no-hints', async () => {
  const hint = vi.fn();
  expect([await hintsWith(hint, { noHints: true }).advisor.hint('player'), hint.mock.calls]).toEqual([
    { move: null, status: 'disabled' },
    [],
  ]);
});
