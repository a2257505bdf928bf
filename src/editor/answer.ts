import type { Coach } from '../coach/coach.js';
import type { Move, Position } from '../core/position.js';
import { wording, type Wording } from '../locale/translate.js';

export interface Answer {
  readonly text: Wording;
  readonly moves?: readonly Move[];
}

/** A verdict with its win where every card is known, and otherwise the fair player's next moves. */
export async function answerFor(coach: Coach, position: Position, signal: AbortSignal): Promise<Answer> {
  if (position.hidden) {
    const moves = await coach.fairLine(position, { signal });
    return { text: wording(moves.length ? 'playThese' : 'noFairMove'), moves };
  }
  const solution = await coach.solve(position, { signal });
  if (solution.status === 'solved') return { text: wording('winnable'), moves: solution.moves };
  return { text: wording(solution.status === 'unsolvable' ? 'lost' : 'notSure') };
}
