import { unorderedKey } from '../../src/core/position.ts';
import { isWon, legalMoves, play } from '../../src/games/freecell/engine/index.ts';

/** Tries every legal move of the engine, and nothing clever. Gives `unknown` past `limit` positions. */
export function naiveVerdict(start, limit) {
  const seen = new Set();
  const open = [start];
  while (open.length) {
    if (seen.size > limit) return 'unknown';
    const position = open.pop();
    if (isWon(position)) return 'solved';
    // Moves home are listed first, and so must be pushed last.
    for (const move of legalMoves(position).reverse()) {
      const next = play(position, move);
      const key = unorderedKey(next);
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
  }
  return 'unsolvable';
}
