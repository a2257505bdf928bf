import type { Engine, Step } from './engine.js';
import { type Move, type Position, unorderedKey } from './position.js';

/** With more positions than this to go round, a game is not called stuck. So the search is too short to feel. */
const MOST_POSITIONS = 64;

/** Whether every series of moves from a position only shuffles its cards about, with no step that `gains` anything. */
export function isDeadEnd<P extends Position, M extends Move>(
  rules: Pick<Engine<P, M>, 'legalMoves' | 'step'>,
  start: P,
  gains: (step: Step<P, M>) => boolean,
): boolean {
  const reached = new Map([[unorderedKey(start), start]]);
  for (const before of reached.values()) {
    for (const move of rules.legalMoves(before)) {
      const step = rules.step(before, move);
      if (gains(step) || reached.size > MOST_POSITIONS) return false;
      reached.set(unorderedKey(step.position), step.position);
    }
  }
  return true;
}
