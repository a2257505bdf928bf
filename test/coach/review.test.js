import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reviewGame } from '../../src/coach/review.ts';
import { Teacher } from '../../src/coach/teacher.ts';
import { buildsOn } from '../../src/core/cards.ts';
import { canBeTakenBack, choicesIn } from '../../src/core/choices.ts';
import { History } from '../../src/core/history.ts';
import { cardsIn, hiddenCount, isColumn, topOf, usesStock } from '../../src/core/position.ts';
import { deal, parseMoves } from '../../src/games/freecell/engine/index.ts';
import { textsOf } from '../../tools/build/texts.ts';
import { dice } from '../support/any-game.js';
import { runs } from '../support/arbitraries.js';
import { playPoorly, STRATEGIES } from '../support/learner.js';
import { LOSING_LINE, move } from '../support/positions.js';
import { slow } from '../support/long.js';

const { freecell, klondike } = STRATEGIES;
const gameOf = ({ engine }, start, moves) => ({ start, steps: new History(engine, start, moves).steps });
const wastedMoves = ({ bars }) =>
  bars.flatMap(({ from, to, wasted }) => (wasted ? Array.from({ length: to - from }, (_, at) => from + at) : []));

slow.each([
  ['freecell', 617, 4],
  ['klondike', 1, 1],
  ['spider', 7, 1],
])(
  'in %s every move of some planted waste is marked, and no other move of a solver’s win',
  async (name, number, variant) => {
    const strategy = STRATEGIES[name];
    const { engine, keyOf } = strategy;
    const history = new History(engine, engine.deal(number, variant));
    const planted = [];
    for (const each of (await strategy.solve(history.start)).moves) {
      const before = history.position;
      const ways = choicesIn(engine, keyOf, before).flatMap((step) =>
        choicesIn(engine, keyOf, step.position)
          .filter(({ position }) => isDeepStrictEqual(position, before))
          .map((back) => [step.move, back.move]),
      );
      const [idle, back] = ways[0] ?? [];
      if (idle && planted.length < 18 && history.cursor > (planted.at(-1) ?? 0) + 8) {
        for (const wasted of [idle, back, idle, back, idle, back]) {
          planted.push(history.cursor);
          history.play(wasted);
        }
      }
      history.play(each);
    }
    const review = await reviewGame(strategy, history);
    expect(planted.length).toBeGreaterThanOrEqual(12);
    expect(wastedMoves(review)).toEqual(planted);
    expect(review.moments.map(({ why }) => why[0])).toContainEqual({ key: 'goesRound', n: 6 });
  },
);

/** A solver's win with up to three random moves planted in it, each of which leaves the game winnable. */
async function winWithMistakes({ engine, solve }, start, roll) {
  const history = new History(engine, start);
  let { moves } = await solve(start);
  for (let mistakes = 0; moves && mistakes < 3; mistakes++) {
    moves.splice(0, roll(Math.ceil(moves.length / 2))).forEach((each) => history.play(each));
    const legal = engine.legalMoves(history.position);
    const mistake = legal[roll(legal.length)];
    const { moves: rest } = await solve(engine.step(history.position, mistake).position);
    if (!rest) continue;
    history.play(mistake);
    moves = [...rest];
  }
  moves?.forEach((each) => history.play(each));
  return history;
}

slow.each([
  ['freecell', [4, 3]],
  ['klondike', [1, 3]],
  ['spider', [1, 2]],
])('in %s a win with planted mistakes is charged with no more moves than were lost', async (name, variants) => {
  const strategy = STRATEGIES[name];
  await fc.assert(
    fc.asyncProperty(dice, async (roll) => {
      const start = strategy.engine.deal(1 + roll(32_000), variants[roll(2)]);
      const game = await winWithMistakes(strategy, start, roll);
      fc.pre(game.steps.length > 0);
      const { bars, moments, turn } = await reviewGame(strategy, game);
      const wins = bars.map(({ to, remaining = Infinity }) => to + remaining);
      const shortest = Math.min((await strategy.solve(start)).moves.length, ...wins);
      const wasted = bars.reduce((sum, bar) => sum + bar.wasted, 0);
      expect(turn).toBeUndefined();
      expect(wasted).toBeLessThanOrEqual(game.steps.length - shortest);
      for (const { kind, played, answer } of moments) if (kind === 'wasteful') expect(answer.move).not.toEqual(played);
    }),
    { ...runs(3), endOnFailure: true },
  );
});

it('idle rounds of the stock are named, though the solver would draw too', async () => {
  const history = new History(klondike.engine, klondike.engine.deal(1, 1));
  for (const each of (await klondike.solve(history.start)).moves.slice(0, 10)) history.play(each);
  for (let draws = 0; draws < 50; draws++) history.play(klondike.engine.legalMoves(history.position).find(usesStock));
  expect((await reviewGame(klondike, history)).moments.map(({ kind }) => kind)).toContain('loop');
});

/** What each remark claims of a step, worked out afresh. */
const CLAIMS = {
  fillsLastCell: (before, { position }, _, engine) =>
    before.cells.includes(null) &&
    !position.cells.includes(null) &&
    engine.legalMoves(position).every(({ from }) => from < 'a'),
  strandsCard: (_, { position }, { card }) =>
    position.cells.includes(card) && !position.columns.some((cards) => cards.length && buildsOn(card, cards.at(-1))),
  spendsColumn: (before, { move: { to }, position }) =>
    !topOf(before, to) && isColumn(to) && cardsIn(position, to).length === 1,
  buriesCard: (before, { move: { to }, position }, { card }) =>
    cardsIn(before, to).includes(card) && cardsIn(position, to).length > cardsIn(before, to).length,
  homeTooSoon: (_, { move: { to }, cards }, { card }) => to === 'h' && buildsOn(card, cards[0]),
  stockTooSoon: (_, step) => usesStock(step.move),
  turnsNothing: (before, { position }) => hiddenCount(before) === hiddenCount(position),
  shiftsStock: ({ draw }, { move: { from } }) => draw === 3 && from === 'w',
  mixesSuits: (before, { move: { to }, cards }) => topOf(before, to)[1] !== cards[0][1],
  noSign: (before) => hiddenCount(before) > 0,
  onlyMove: (before, _, { n }, engine) => n === choicesIn(engine, STRATEGIES[engine.name].keyOf, before).length,
  // The test itself proves what these three rest on: that the move lost, or that it still won.
  noWinLeft: (_, { position }, __, engine) => !engine.isWon(position),
  costs: (_, __, { n }) => n >= 2,
  goesRound: (_, __, { n }) => n >= 2,
  endsAtOnce: (_, { position }, __, engine) => mostHome(engine, position) === 0,
  endsSoon: (_, { position }, { n }, engine) => mostHome(engine, position) === n,
};

/** How many more cards can ever go home. */
function mostHome(engine, start) {
  const { keyOf } = STRATEGIES[engine.name];
  const home = ({ foundations }) => Object.values(foundations).reduce((sum, rank) => sum + rank);
  const reached = new Map([[keyOf(start), start]]);
  for (const before of reached.values())
    for (const { position } of choicesIn(engine, keyOf, before)) reached.set(keyOf(position), position);
  return Math.max(...[...reached.values()].map(home)) - home(start);
}

describe.each([
  ['freecell', 4, 25, 8],
  ['klondike', 3, 40, 3],
  ['spider', 2, 300, 3],
])('in poor games of %s', (name, variant, length, games) => {
  const strategy = STRATEGIES[name];
  const { engine, keyOf } = strategy;
  const statusOf = async (position) => (await strategy.solve(position, { goal: 'first' })).status;

  slow('each key moment is true, has words, and takes its answer but not the move that was played', async () => {
    const { en } = textsOf(name);
    const teacher = new Teacher(strategy);
    let checked = 0;
    await fc.assert(
      fc.asyncProperty(dice, async (roll) => {
        const game = playPoorly(strategy, engine.deal(1 + roll(32_000), variant), roll, length);
        const { bars, moments, turn } = await teacher.review(game, {});
        expect([bars[0].from, ...bars.map(({ to }) => to)]).toEqual([
          ...bars.map(({ from }) => from),
          game.steps.length,
        ]);
        expect(moments.length).toBeLessThanOrEqual(3);
        if (turn?.lost && turn.lost === turn.winnable + 1) expect(moments[0].moveCount).toBe(turn.winnable);
        checked += moments.length;
        for (const moment of moments) {
          const { kind, position, played, answer, why, moveCount } = moment;
          const [step, better] = [played, answer.move].map((each) => engine.step(position, each));
          expect(step).toEqual(game.steps[moveCount]);
          expect(await statusOf(better.position)).toBe('solved');
          expect(await statusOf(step.position)).toBe(kind === 'lost' || kind === 'unlucky' ? 'unsolvable' : 'solved');
          for (const remark of why)
            expect([remark.key in en, CLAIMS[remark.key](position, step, remark, engine)], remark.key).toEqual([
              true,
              true,
            ]);
          const verdicts =
            kind === 'only'
              ? await Promise.all(choicesIn(engine, keyOf, position).map((each) => statusOf(each.position)))
              : ['solved'];
          expect(verdicts.filter((status) => status !== 'unsolvable')).toEqual(['solved']);
          expect((await teacher.judge(moment, better, {})).kind).toBe('right');
          if (kind !== 'only')
            expect(await teacher.judge(moment, step, {})).toEqual({
              kind: 'wrong',
              why,
              played,
              sequel: moment.sequel,
            });
        }
      }),
      runs(games),
    );
    expect(checked).toBeGreaterThan(0);
  });
});

it('a losing moment takes just the moves that still win', async () => {
  const teacher = new Teacher(freecell);
  const { turn, moments } = await teacher.review(gameOf(freecell, deal(1), LOSING_LINE.map(move)), {});
  expect([turn, moments[0].why.map(({ key }) => key)]).toEqual([
    { winnable: 4, lost: 5 },
    ['fillsLastCell', 'endsSoon'],
  ]);
  for (const step of choicesIn(freecell.engine, freecell.keyOf, moments[0].position)) {
    const { status } = await freecell.solve(step.position, { goal: 'first' });
    const isIdle = canBeTakenBack(freecell.engine, freecell.keyOf, moments[0].position, step);
    expect((await teacher.judge(moments[0], step, {})).kind).toBe(
      isIdle ? 'idle' : status === 'solved' ? 'right' : 'wrong',
    );
  }
});

it('a move that the fair player would have made too is bad luck, and is blamed on no habit', async () => {
  const history = new History(klondike.engine, klondike.engine.deal(6, 3));
  for (let moves; (moves = (await klondike.fair.advise(history.position)).moves).length;)
    moves.forEach((each) => history.play(each));
  const { turn, moments } = await reviewGame(klondike, history);
  expect([turn.isBadLuck, moments[0].kind, moments[0].why]).toEqual([true, 'unlucky', [{ key: 'noSign' }]]);
});

it('blames no move in an impossible deal, none when the solver is not sure, and none that the player did not choose', async () => {
  const game = gameOf(freecell, deal(11982), [move('1a')]);
  expect(await reviewGame(freecell, game)).toMatchObject({ turn: { winnable: -1, lost: 0 }, moments: [] });
  const { bars, turn } = await reviewGame({ ...freecell, solve: async () => ({ status: 'unknown' }) }, game);
  expect([turn, bars[0].verdict]).toEqual([undefined, 'unknown']);
  const aimless = gameOf(freecell, deal(1), ['1a', '2b'].map(move));
  expect(wastedMoves(await reviewGame(freecell, aimless))).not.toEqual([]);
  expect(wastedMoves(await reviewGame(freecell, { ...aimless, excused: [0, 1] }))).toEqual([]);
});

slow('a loop of thousands of moves is one bar', async () => {
  const { bars } = await reviewGame(
    freecell,
    gameOf(freecell, deal(1), parseMoves(deal(1), `1a${'abba'.repeat(2000)}`)),
  );
  expect(bars.at(-1)).toMatchObject({ from: 1, to: 4001, wasted: 4000 });
});
