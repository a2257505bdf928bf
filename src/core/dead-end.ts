import { type Move, type Position, unorderedKey } from './position.js';

/** A search that yields after each position, so that its caller can spread it over time or give it up. */
export type StepwiseSearch = Generator<void, boolean>;

/** With more positions than this within reach, a game is not called a dead end. */
const MOST_POSITIONS = 8000;

/** Gives true if every series of moves from a position only shuffles its cards about, with no step that `gains` anything. */
export function* onlyShuffles<P extends Position, M extends Move, S extends { readonly position: P }>(
  rules: { legalMoves(position: P): M[]; step(position: P, move: M): S },
  start: P,
  gains: (step: S) => boolean,
): StepwiseSearch {
  const reached = new Map([[unorderedKey(start), start]]);
  for (const before of reached.values()) {
    for (const move of rules.legalMoves(before)) {
      const step = rules.step(before, move);
      if (gains(step) || reached.size > MOST_POSITIONS) return false;
      const key = unorderedKey(step.position);
      if (!reached.has(key)) reached.set(key, step.position);
    }
    yield;
  }
  return true;
}

/** Runs a search for at most so many steps. Undefined if it has not ended by then. */
export function runSteps(search: StepwiseSearch, steps = Infinity): boolean | undefined {
  for (let step = 0; step < steps; step++) {
    const { done, value } = search.next();
    if (done) return value;
  }
  return undefined;
}
