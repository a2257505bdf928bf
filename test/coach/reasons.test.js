import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Coach } from '../../src/coach/coach.ts';
import { History } from '../../src/core/history.ts';
import { hiddenIn, isHome, isSameMove, topOf } from '../../src/core/position.ts';
import { deal } from '../../src/games/freecell/engine/index.ts';
import { dice } from '../support/any-game.js';
import { runs } from '../support/arbitraries.js';
import { playPoorly, STRATEGIES } from '../support/learner.js';
import { move } from '../support/positions.js';

const baseOf = ({ columns }, card) => columns.map((cards) => cards[cards.indexOf(card) - 1]).find(Boolean);
const joinCount = ({ columns, hidden, completed }, { joins }) =>
  columns.flatMap((cards, index) => cards.slice(hidden[index]).filter((card, at, up) => at && joins(card, up[at - 1])))
    .length +
  12 * completed.length;

/** What each reason that looks ahead promises, as a test of a later position. */
const promiseOf = ({ key, n, card, column }, start, line, engine) =>
  ({
    winsLater: engine.isWon,
    turnsLater: (later) => hiddenIn(later, column) < hiddenIn(start, column),
    emptiesLater: (later) => !topOf(later, column),
    freesLater: (later) => isHome(later, card) || later.columns.some((cards) => cards.at(-1) === card),
    makesPlace: (later) => ![undefined, baseOf(start, card)].includes(baseOf(later, card)),
    makesBase: (later) =>
      ![undefined, baseOf(start, line[n - 1].cards[0])].includes(baseOf(later, line[n - 1].cards[0])),
    joinsSuitLater: (later) => joinCount(later, engine) > joinCount(start, engine),
  })[key];

/** How many reasons that look ahead a line has. Each must come true with its move, and fail without it. */
function checkLine({ engine, explain }, start, steps) {
  let count = 0;
  for (const index of steps.keys()) {
    const [position, line] = [steps[index - 1]?.position ?? start, steps.slice(index)];
    const reason = explain(position, line);
    const holds = reason && promiseOf(reason, position, line, engine);
    if (reason?.key.startsWith('brings')) {
      const presses = line.slice(
        0,
        line.findIndex(({ move: { from, to } }) => from === 'w' && to !== 's'),
      );
      expect(reason.n).toBe(presses.filter((step) => step.move.from === 's').length);
    }
    if (!holds) continue;
    count++;
    const others = engine.legalMoves(position).filter((each) => !isSameMove(each, line[0].move));
    const without = new History(engine, position);
    for (const { move: later } of line.slice(1, reason.n))
      if (!engine.refusalOf(without.position, later) && !isSameMove(later, line[0].move)) without.play(later);
    const reached = [...others.map((each) => engine.step(position, each)), ...without.steps];
    expect(
      [line[reason.n - 1], ...reached].findLastIndex((step) => holds(step.position)),
      reason.key,
    ).toBe(0);
  }
  return count;
}

it.each(Object.keys(STRATEGIES))('in %s a reason comes true with its move, and fails without it', async (name) => {
  const strategy = STRATEGIES[name];
  const { engine } = strategy;
  let count = 0;
  await fc.assert(
    fc.asyncProperty(dice, async (roll) => {
      const dealt = engine.deal(1 + roll(32_000), engine.variants[roll(Math.min(engine.variants.length, 3))]);
      const start = playPoorly(strategy, dealt, roll, 1 + roll(6)).steps.at(-1).position;
      const { moves = [] } = await strategy.solve(start, { nodeLimit: 3_000_000 });
      count += checkLine(strategy, start, new History(engine, start, moves).steps);
    }),
    runs(6),
  );
  expect(count).toBeGreaterThan(10);
});

it('no hint of Spider’s deal 7 helps to turn a card that can be turned without it', async () => {
  const { engine, solve } = STRATEGIES.spider;
  const start = engine.deal(7, 4);
  expect(
    checkLine(STRATEGIES.spider, start, new History(engine, start, (await solve(start)).moves).steps),
  ).toBeGreaterThan(10);
});

it('a hint that only takes the last move back says so', () => {
  const coach = new Coach(STRATEGIES.freecell);
  const { steps } = new History(STRATEGIES.freecell.engine, deal(1), ['8a', '58', '8b', 'b8'].map(move));
  const keyAt = (index) =>
    coach.tip(steps[index].position, steps.slice(index + 1), steps[index - 1].position).reason?.key;
  expect([keyAt(1) === 'takesBack', keyAt(2)]).toEqual([false, 'takesBack']);
});
