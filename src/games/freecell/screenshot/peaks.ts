/* Where the cards of a strip are, from the log-odds of a rank at each of its heights. Heights are indexes into those odds. */

/** Two cards are more than so many heights apart. */
const NEAREST = 3;
/** A faint peak is kept, since a card that is seen nowhere else may be there. */
const LEAST_ODDS = -4;
/** How far a step may be from twice its neighbour, and still count as that. */
const STEP_TOLERANCE = 1;

export const peaksIn = (presence: readonly number[]): number[] =>
  presence.flatMap((odds, height) => {
    const near = presence.slice(Math.max(height - NEAREST, 0), height + NEAREST + 1);
    return odds < LEAST_ODDS || near.some((other) => other > odds) ? [] : height;
  });

/**
 * Some cards show no rank, as the aces of some decks do. Such a card lies in the middle of a step between clear peaks that is
 * twice as long as a step beside it, and no longer than `longest`.
 */
export function gapsIn(presence: readonly number[], peaks: readonly number[], longest: number): number[] {
  const isClear = (index: number): boolean => presence[peaks[index]] > 0;
  const steps = peaks
    .slice(1)
    .map((peak, index) => (isClear(index) && isClear(index + 1) ? peak - peaks[index] : Infinity));
  return steps.flatMap((step, index) => {
    const isDouble = [steps[index - 1], steps[index + 1]].some((other) => Math.abs(step / 2 - other) <= STEP_TOLERANCE);
    return isDouble && step <= longest ? peaks[index] + Math.round(step / 2) : [];
  });
}
