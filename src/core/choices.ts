import type { Engine, Step } from './engine.js';
import type { Move, Position } from './position.js';

/** One step for each different position that can follow. A move that changes nothing, as from cell to cell, is no choice. */
export function choicesIn<P extends Position, M extends Move>(
  engine: Pick<Engine<P, M>, 'legalMoves' | 'step'>,
  keyOf: (position: P) => string,
  position: P,
): Step<P, M>[] {
  const seen = new Set([keyOf(position)]);
  return engine
    .legalMoves(position)
    .map((move) => engine.step(position, move))
    .filter((step) => seen.size < seen.add(keyOf(step.position)).size);
}

/** Whether one move leads from the end of a step back to where it began. */
export function canBeTakenBack<P extends Position, M extends Move>(
  engine: Pick<Engine<P, M>, 'legalMoves' | 'step'>,
  keyOf: (position: P) => string,
  before: P,
  { move, position }: Step<P, M>,
): boolean {
  const ways = engine.legalMoves(position).filter(({ from, count }) => from === move.to && count === move.count);
  return ways.some((back) => keyOf(engine.step(position, back).position) === keyOf(before));
}
