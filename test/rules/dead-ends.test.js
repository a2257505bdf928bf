import { describe, expect, it } from 'vitest';
import { hiddenCount, unorderedKey } from '../../src/core/position.ts';
import { notationOf } from '../../src/formats/move-text.ts';
import { ENGINE as freecell } from '../../src/games/freecell/engine/engine.ts';
import { ENGINE as klondike } from '../../src/games/klondike/engine/engine.ts';
import { bestFinish, finishingLine } from '../../src/games/klondike/engine/finish.ts';
import { usefulMove } from '../../src/games/klondike/engine/greedy-player.ts';
import { ENGINE as spider } from '../../src/games/spider/engine/engine.ts';
import { isStuck } from '../support/any-game.js';
import { slow } from '../support/long.js';

const after = (engine, start, text) =>
  notationOf(engine)
    .parseMoves(start, text)
    .reduce((position, move) => engine.step(position, move).position, start);

/** The steps of a game, until `choose` has no move that leads anywhere new. */
function playOut(engine, start, choose) {
  const steps = [];
  const seen = new Set([unorderedKey(start)]);
  for (let position = start; steps.length < 400; position = steps.at(-1).position) {
    const move = choose(position, seen);
    const step = move && engine.step(position, move);
    if (!step || seen.has(unorderedKey(step.position))) break;
    seen.add(unorderedKey(step.position));
    steps.push(step);
  }
  return steps;
}

const greedy = (position) => usefulMove(position, []);
const careless = (engine) => (position, seen) =>
  engine.legalMoves(position).find((move) => !seen.has(unorderedKey(engine.step(position, move).position)));

/** The definition itself, by a search of whole positions. Nothing if there are more than `most`. */
function canGain(engine, start, most) {
  const home = ({ foundations = {}, completed = [] }) => [...Object.values(foundations), completed.length];
  const offTable = ({ stock = [], waste = [] }) => stock.length + waste.length;
  const reached = new Map([[unorderedKey(start), start]]);
  for (const position of reached.values()) {
    const hasRisen = home(position).some((height, at) => height > home(start)[at]);
    if (hasRisen || hiddenCount(position) < hiddenCount(start) || offTable(position) < offTable(start)) return true;
    if (reached.size > most) return undefined;
    for (const move of engine.legalMoves(position)) {
      const next = engine.step(position, move).position;
      reached.set(unorderedKey(next), next);
    }
  }
  return false;
}

describe.each([1, 3])('in draw %i', (draw) => {
  const games = Array.from({ length: 150 }, (_, index) => klondike.deal(index + 1, draw)).map((start) => ({
    start,
    steps: playOut(klondike, start, greedy),
  }));

  slow('the ends of greedy games are judged exactly', () => {
    const ends = games.map(({ steps }) => steps.at(-1).position).filter((end) => !klondike.isWon(end));
    const judged = ends.map((end) => [isStuck(klondike, end), canGain(klondike, end, 3000)]);
    const decided = judged.filter(([, gains]) => gains !== undefined);
    expect(decided.filter(([stuck, gains]) => stuck === gains)).toEqual([]);
    expect(decided.filter(([stuck]) => stuck).length).toBeGreaterThan(30);
  });

  it('an offered finish wins, names its cost, and scores at least as the plain one', () => {
    const offers = games.flatMap(({ start, steps }) => {
      const at = steps.findIndex(({ position }) => finishingLine(position)?.some(({ to }) => to === 's'));
      return at < 0 ? [] : { start, played: steps.slice(0, at + 1) };
    });
    expect(offers.length).toBeGreaterThan(1);
    for (const { start, played } of offers) {
      const whole = (moves) => moves.reduce((all, move) => [...all, klondike.step(all.at(-1).position, move)], played);
      const { moves, cost } = bestFinish(start, played);
      const steps = whole(moves);
      const scores = steps.map((_, at) => klondike.score(start, steps.slice(0, at + 1))).slice(played.length - 1);
      expect(klondike.isWon(steps.at(-1).position)).toBe(true);
      expect(scores.slice(1).reduce((sum, score, at) => sum + Math.max(scores[at] - score, 0), 0)).toBe(cost);
      expect(scores.at(-1)).toBeGreaterThanOrEqual(klondike.score(start, whole(finishingLine(played.at(-1).position))));
    }
  });
});

it('Klondike is stuck though its cards can be shuffled in hundreds of ways', () => {
  const moves =
    '53 54 1h 31 32 37 23 s w2 w3 53 54 5h s s s s w7 w4 w6 46 s s w2 w5 w3 w5 s w2 wh w4 s s w4 wh s w2 72';
  expect(isStuck(klondike, after(klondike, klondike.deal(129, 3), moves))).toBe(true);
});

it('Spider is stuck while one card can go back and forth', () => {
  const end = after(spider, spider.deal(5, 4), 's s s s s 23 53');
  expect([isStuck(spider, end), spider.legalMoves(end).length > 0]).toEqual([true, true]);
});

slow.each([
  [freecell, 2],
  [spider, 4],
])('careless games of $name are called stuck only when they are', (engine, variant) => {
  const ends = Array.from({ length: 100 }, (_, index) => engine.deal(index + 1, variant)).map(
    (start) => playOut(engine, start, careless(engine)).at(-1).position,
  );
  const stuck = ends.filter((end) => isStuck(engine, end));
  expect(stuck.filter((end) => canGain(engine, end, 200_000) !== false)).toEqual([]);
  expect(ends.filter((end) => !stuck.includes(end) && canGain(engine, end, 50) === false)).toEqual([]);
  expect(stuck.filter((end) => engine.legalMoves(end).length).length).toBeGreaterThan(5);
});
