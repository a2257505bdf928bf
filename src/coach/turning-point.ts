import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import type { SearchControls, Verdict } from './oracle.js';
import type { Strategy } from './strategy.js';

/** Each unknown costs a whole budget, so the search gives up after this many. */
const MOST_UNKNOWNS = 4;

/** Where a lost game turned, in move counts. The move that lost it is known only if they differ by one. */
export interface TurningPoint {
  /** The last position proved winnable; -1 if there is none. */
  readonly winnable: number;
  /** The first position proved lost; 0 if the deal itself cannot be won. */
  readonly lost: number;
  /** Whether the move that lost it was about as good as any, for all that a player could see. */
  readonly isBadLuck?: boolean;
}

/** Marks a losing move as bad luck if the game's fair player finds it about as good as its own. */
export async function withLuck(
  turn: TurningPoint,
  { fair }: Strategy,
  { start, steps }: { readonly start: Position; readonly steps: readonly Step[] },
  controls: SearchControls,
): Promise<TurningPoint> {
  const { winnable, lost } = turn;
  if (!fair || winnable < 0 || lost !== winnable + 1) return turn;
  return { ...turn, isBadLuck: await fair.approves(steps[winnable - 1]?.position ?? start, steps[winnable], controls) };
}

/** Finds where a game that is lost at move `end` stopped being winnable, by binary search. Positions that stay unknown are skipped. */
export async function findTurningPoint(
  end: number,
  verdictAt: (moveCount: number) => Promise<Verdict>,
): Promise<TurningPoint> {
  let winnable = -1;
  let lost = end;
  let open = Array.from({ length: end }, (_, moveCount) => moveCount);
  for (let unknownsLeft = MOST_UNKNOWNS; open.length && unknownsLeft;) {
    const middle = open[open.length >> 1];
    const verdict = await verdictAt(middle);
    if (verdict === 'winnable') winnable = middle;
    else if (verdict === 'lost') lost = middle;
    else unknownsLeft--;
    open = open.filter((moveCount) => moveCount > winnable && moveCount < lost && moveCount !== middle);
  }
  return { winnable, lost };
}
