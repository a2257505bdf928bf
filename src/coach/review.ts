import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import { Oracle, type Verdict } from './oracle.js';
import { Plan } from './plan.js';
import type { Strategy } from './strategy.js';
import { findTurningPoint, type TurningPoint, withLuck } from './turning-point.js';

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
  /** How many moves lie between two points: 1, unless there are too many to look at each. */
  readonly stride: number;
  /** The shortest win found from the start. It need not be the shortest there is. */
  readonly best?: readonly Step[];
  /** Only in a game that is proved lost. */
  readonly turn?: TurningPoint;
}

/** A longer game is looked at every few moves. A review makes many searches, so none of them may take long. */
const USUAL_LIMITS = { points: 400, nodes: 1_000_000 };

function sample(end: number, stride: number, turn?: TurningPoint): number[] {
  const counts = Array.from({ length: Math.ceil(end / stride) }, (_, index) => index * stride);
  const wanted = [...counts, end, ...(turn ? [Math.max(turn.winnable, 0), turn.lost] : [])];
  return [...new Set(wanted)].sort((a, b) => a - b);
}

/** Sets the moves of a game beside the best that the solver finds from each of its positions. */
export async function reviewGame(
  strategy: Strategy,
  start: Position,
  steps: readonly Step[],
  signal?: AbortSignal,
): Promise<Review> {
  const limits = strategy.reviewLimits ?? USUAL_LIMITS;
  const stride = Math.ceil(steps.length / limits.points) || 1;
  const oracle = new Oracle(strategy, limits.nodes);
  const positions = [start, ...steps.map(({ position }) => position)];
  const verdictAt = (moveCount: number): Promise<Verdict> => oracle.verdict(positions[moveCount], { signal });
  const end = steps.length;
  const isLost = !strategy.engine.isWon(positions[end]) && (await verdictAt(end)) === 'lost';
  const turn = isLost
    ? await withLuck(await findTurningPoint(end, verdictAt), strategy, { start, steps }, { signal })
    : undefined;

  // From the end backwards: playing on as the player did is itself a way to win, and may be the best one found.
  const points: Point[] = [];
  const lines = new Map<string, { readonly position: Position; readonly line: readonly Step[] }>();
  const advised = new Set<string>();
  const edge = (from: Position, to: Position): string => `${strategy.keyOf(from)} ${strategy.keyOf(to)}`;
  const lineFrom = async (position: Position): Promise<readonly Step[] | 'lost' | 'unknown'> => {
    const earlier = lines.get(strategy.keyOf(position));
    if (earlier)
      return new Plan(
        strategy,
        earlier.position,
        earlier.line.map(({ move }) => move),
      ).lineFrom(position);
    // A new oracle gives the line that a first hint here would.
    const advice = await new Oracle(strategy, limits.nodes).advise(position, { signal });
    if (advice.verdict !== 'winnable') return advice.verdict;
    advice.line.forEach((step, index) =>
      advised.add(edge(advice.line[index - 1]?.position ?? position, step.position)),
    );
    return advice.line;
  };
  let best: readonly Step[] | undefined;
  for (const moveCount of sample(end, stride, turn).reverse()) {
    const position = positions[moveCount];
    const answer = turn && moveCount >= turn.lost ? 'lost' : await lineFrom(position);
    const line = typeof answer === 'string' ? undefined : answer;
    const onward = best && [...steps.slice(moveCount, points[0].moveCount), ...best];
    const saved = line && onward ? Math.max(onward.length - line.length, 0) : 0;
    if (saved) points[0] = { ...points[0], wasted: saved };
    best = saved ? line : (onward ?? line);
    if (best) lines.set(strategy.keyOf(position), { position, line: best });
    const verdict = !best && typeof answer === 'string' ? answer : 'winnable';
    points.unshift({ moveCount, verdict, remaining: best?.length, wasted: 0 });
  }

  // The solver's lines from two positions differ by chance, so a move that one of them has is never blamed.
  const isAdvised = ({ moveCount }: Point): boolean =>
    advised.has(edge(positions[moveCount - 1], positions[moveCount]));
  const judged = points.map((point) => (point.wasted && isAdvised(point) ? { ...point, wasted: 0 } : point));
  return { points: judged, turn, best, stride };
}
