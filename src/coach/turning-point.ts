import type { Verdict } from './oracle.js';

/** Each unknown costs a whole budget, so the search gives up after this many. */
const MOST_UNKNOWNS = 6;

/** Where a lost game turned, in move counts. The move that lost it is known only if they differ by one. */
export interface TurningPoint {
  /** The last position proved winnable; -1 if there is none. */
  readonly winnable: number;
  /** The first position proved lost; 0 if the deal itself cannot be won. */
  readonly lost: number;
}

/** Lost stays lost, so this bisects a game that is proved lost at `end`. Positions that stay unknown are stepped round. */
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
