/* The coach of any game, and the games of an ordinary, poor player. */
import { choicesIn } from '../../src/core/choices.ts';
import { History } from '../../src/core/history.ts';
import { hiddenCount, topOf, usesStock } from '../../src/core/position.ts';
import { STRATEGY as freecell } from '../../src/games/freecell/coach/strategy.ts';
import { STRATEGY as klondike } from '../../src/games/klondike/coach/strategy.ts';
import { STRATEGY as spider } from '../../src/games/spider/coach/strategy.ts';

export const STRATEGIES = { freecell, klondike, spider };

/** It likes cards home, cards turned and building, hesitates between moves that look alike, and never goes back. */
export function playPoorly({ engine, keyOf }, start, roll, most) {
  const history = new History(engine, start);
  const seen = new Set([keyOf(start)]);
  while (history.cursor < most) {
    const before = history.position;
    const liking = ({ move, auto, position }) =>
      (move.to === 'h' || auto.length ? 30 : 0) +
      30 * (hiddenCount(before) - hiddenCount(position)) +
      (move.from[0] === 'h' ? -30 : usesStock(move) ? 0 : topOf(before, move.to) ? 10 : 3) +
      roll(12);
    const [best] = choicesIn(engine, keyOf, before)
      .filter(({ position }) => !seen.has(keyOf(position)))
      .map((step) => [liking(step), step])
      .sort(([a], [b]) => b - a);
    if (!best) break;
    seen.add(keyOf(history.play(best[1].move).position));
  }
  return { start, steps: history.steps };
}
