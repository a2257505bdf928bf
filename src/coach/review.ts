import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import { type Bar, chartOf, SMALL_WASTE } from './chart.js';
import { keyMoments, type Moment } from './moments.js';
import { Oracle, type Outlook, type Verdict } from './oracle.js';
import type { Strategy } from './strategy.js';
import { findTurningPoint, type TurningPoint, withLuck } from './turning-point.js';

export interface Played {
  readonly start: Position;
  readonly steps: readonly Step[];
  /** The indexes of the steps that the player did not choose. They get neither blame nor praise. */
  readonly excused?: readonly number[];
}

export interface Review {
  readonly bars: readonly Bar[];
  readonly moments: readonly Moment[];
  /** Whether the game stayed winnable, and no move wasted more than a little. */
  readonly isClean: boolean;
  /** Only in a game that is proved lost. */
  readonly turn?: TurningPoint;
}

/** A longer game is looked at every few moves. A review makes many searches, so none of them may take long. */
const USUAL_LIMITS = { points: 400, nodes: 1_000_000 };

/** Makes an oracle with a review's small budget. It knows no line yet, so it finds the one that a first hint would. */
export const quickOracle = (strategy: Strategy): Oracle =>
  new Oracle(strategy, (strategy.reviewLimits ?? USUAL_LIMITS).nodes);

export async function reviewGame(strategy: Strategy, played: Played, signal?: AbortSignal): Promise<Review> {
  const { start, steps } = played;
  const positions = [start, ...steps.map(({ position }) => position)];
  const oracle = quickOracle(strategy);
  const verdictOf = (position: Position): Promise<Verdict> => oracle.verdict(position, { signal });
  const verdictAt = (moveCount: number): Promise<Verdict> => verdictOf(positions[moveCount]);
  const outlookAt = (moveCount: number): Promise<Outlook> =>
    quickOracle(strategy).advise(positions[moveCount], { signal });

  const isLost = !strategy.engine.isWon(positions[steps.length]) && (await verdictAt(steps.length)) === 'lost';
  const turn = isLost
    ? await withLuck(await findTurningPoint(steps.length, verdictAt), strategy, played, { signal })
    : undefined;
  const searches = (strategy.reviewLimits ?? USUAL_LIMITS).points;
  const excused = new Set(played.excused);
  const isOwn = ({ from, to }: Bar): boolean => to > from + 1 || !excused.has(from);
  const bars = await chartOf(strategy, { positions, steps, turn, searches, outlookAt });
  const outlookOf = (position: Position): Promise<Outlook> => quickOracle(strategy).advise(position, { signal });
  const study = { strategy, positions, steps, signal, outlookOf, verdictOf };
  return {
    bars: bars.map((bar) => (isOwn(bar) ? bar : { ...bar, wasted: 0 })),
    moments: await keyMoments(study, bars.filter(isOwn), turn),
    isClean: bars.length > 0 && bars.every(({ verdict, wasted }) => verdict === 'winnable' && wasted <= SMALL_WASTE),
    turn,
  };
}
