import { choicesIn } from '../../src/core/choices.js';
import type { Engine, Step } from '../../src/core/engine.js';
import { History } from '../../src/core/history.js';
import { hiddenCount, type Position, topOf, usesStock } from '../../src/core/position.js';

interface Rules {
  readonly engine: Engine;
  keyOf(this: void, position: Position): string;
}

/**
 * Plays up to `most` moves as an ordinary, poor player does. It likes cards home, cards turned and building, picks among
 * similar moves by `roll`, which gives a whole number below its limit, and never returns to a position.
 */
export function playPoorly(
  { engine, keyOf }: Rules,
  start: Position,
  roll: (limit: number) => number,
  most: number,
): { start: Position; steps: readonly Step[] } {
  const history = new History(engine, start);
  const seen = new Set([keyOf(start)]);
  while (history.cursor < most) {
    const before = history.position;
    const liking = ({ move, auto, position }: Step): number =>
      (move.to === 'h' || auto.length ? 30 : 0) +
      30 * (hiddenCount(before) - hiddenCount(position)) +
      (move.from[0] === 'h' ? -30 : usesStock(move) ? 0 : topOf(before, move.to) ? 10 : 3) +
      roll(12);
    const [best] = choicesIn(engine, keyOf, before)
      .filter(({ position }) => !seen.has(keyOf(position)))
      .map((step) => ({ step, liked: liking(step) }))
      .sort((a, b) => b.liked - a.liked);
    if (!best) break;
    seen.add(keyOf(history.play(best.step.move).position));
  }
  return { start, steps: history.steps };
}
