import type { Step } from '../core/rules.js';
import { Oracle, type Verdict } from './oracle.js';
import { Plan } from './plan.js';
import type { Strategy } from './strategy.js';
import { findTurningPoint, type TurningPoint } from './turning-point.js';

/** The game after some number of moves. */
export interface Point {
  readonly moveCount: number;
  readonly verdict: Verdict;
  /** The length of the best win found from here. */
  readonly remaining?: number;
  /** How much longer the best win found became since the point before. */
  readonly wasted: number;
}

export interface Review {
  readonly points: readonly Point[];
  /** The shortest win found from the start. It need not be the shortest there is. */
  readonly best?: readonly Step[];
  /** Only in a game that is proved lost. */
  readonly turn?: TurningPoint;
}

/** A longer game is looked at every few moves. */
const MOST_POINTS = 160;
/** A review makes many searches, so none of them may take long. */
const NODE_LIMIT = 1_000_000;

function sample(end: number, turn?: TurningPoint): number[] {
  const stride = Math.ceil(end / MOST_POINTS) || 1;
  const counts = Array.from({ length: Math.ceil(end / stride) }, (_, index) => index * stride);
  const wanted = [...counts, end, ...(turn ? [Math.max(turn.winnable, 0), turn.lost] : [])];
  return [...new Set(wanted)].sort((a, b) => a - b);
}

/** Sets the moves of a game beside the best that the solver finds from each of its positions. */
export async function reviewGame(
  strategy: Strategy,
  start: unknown,
  steps: readonly Step[],
  signal?: AbortSignal,
): Promise<Review> {
  const oracle = new Oracle(strategy, NODE_LIMIT);
  const positions = [start, ...steps.map(({ position }) => position)];
  const verdictAt = (moveCount: number): Promise<Verdict> => oracle.verdict(positions[moveCount], signal);
  const end = steps.length;
  const isLost = !strategy.isWon(positions[end]) && (await verdictAt(end)) === 'lost';
  const turn = isLost ? await findTurningPoint(end, verdictAt) : undefined;

  // From the end backwards: playing on as the player did is itself a way to win, and may be the best one found.
  const points: Point[] = [];
  const plans = new Map<string, () => Plan>();
  let best: readonly Step[] | undefined;
  for (const moveCount of sample(end, turn).reverse()) {
    const position = positions[moveCount];
    const isPastHope = turn && moveCount >= turn.lost;
    const again = plans.get(strategy.keyOf(position))?.().lineFrom(position);
    const advice = isPastHope || again ? undefined : await oracle.advise(position, signal);
    const line = advice?.verdict === 'winnable' ? advice.line : again;
    const onward = best && [...steps.slice(moveCount, points[0].moveCount), ...best];
    const saved = line && onward ? Math.max(onward.length - line.length, 0) : 0;
    if (saved) points[0] = { ...points[0], wasted: saved };
    const found = saved ? line : (onward ?? line);
    if (found)
      plans.set(
        strategy.keyOf(position),
        () =>
          new Plan(
            strategy,
            position,
            found.map(({ move }) => move),
          ),
      );
    best = found;
    const verdict = found ? 'winnable' : (advice?.verdict ?? 'lost');
    points.unshift({ moveCount, verdict, remaining: found?.length, wasted: 0 });
  }
  return { points, turn, best };
}
