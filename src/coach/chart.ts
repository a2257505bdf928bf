import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import { type Loop, loopsIn } from './loops.js';
import type { Outlook, Verdict } from './oracle.js';
import type { Strategy } from './strategy.js';
import type { TurningPoint } from './turning-point.js';

/** Some moves of a game, usually one, and how it stood after them. */
export interface Bar {
  /** The move counts before and after it. */
  readonly from: number;
  readonly to: number;
  readonly verdict: Verdict;
  /** The length of the best win found after it. */
  readonly remaining?: number;
  /** How much longer it made the best win found. */
  readonly wasted: number;
  /** Whether it ends in the position that it began with. */
  readonly isLoop: boolean;
}

interface Survey {
  readonly positions: readonly Position[];
  readonly turn?: TurningPoint;
  /** About how many positions may be searched. */
  readonly searches: number;
  readonly outlookAt: (moveCount: number) => Promise<Outlook>;
}

const lengthOf = ({ from, to }: Loop): number => to - from;

/** Where the bars meet: round the longest loops, at the turning point, and evenly among the moves outside any loop. */
function edgesOf(isIdle: readonly boolean[], loops: readonly Loop[], { searches, turn }: Survey): number[] {
  const longest = [...loops].sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, searches);
  const real = isIdle.flatMap((idle, moveCount) => (idle ? [] : moveCount));
  const stride = Math.ceil(real.length / searches);
  const edges = [
    ...[0, isIdle.length],
    ...longest.flatMap(({ from, to }) => [from, to]),
    ...real.filter((_, index) => index % stride === 0),
    ...(turn ? [Math.max(turn.winnable, 0), turn.lost] : []),
  ];
  return [...new Set(edges)].sort((a, b) => a - b);
}

/** Sets the moves of a game beside the best that the solver finds from its positions. */
export async function chartOf(strategy: Strategy, survey: Survey): Promise<Bar[]> {
  const { positions, turn, outlookAt } = survey;
  const keys = positions.map((position) => strategy.keyOf(position));
  const loops = loopsIn(keys);
  const isIdle = Array<boolean>(keys.length - 1).fill(false);
  for (const { from, to } of loops) isIdle.fill(true, from, to);

  // The solver's lines from two positions differ by chance, so a move that one of them has is never blamed.
  const advised = new Set<string>();
  const note = (first: string, line: readonly Step[]): void => {
    const along = [first, ...line.map(({ position }) => strategy.keyOf(position))];
    along.slice(1).forEach((key, index) => advised.add(`${along[index]} ${key}`));
  };
  const isAdvised = ({ from, to }: Bar): boolean =>
    keys.slice(from, to).every((key, index) => advised.has(`${key} ${keys[from + index + 1]}`));

  async function standingAt(moveCount: number, onward = Infinity): Promise<Pick<Bar, 'verdict' | 'remaining'>> {
    if (turn && moveCount >= turn.lost) return { verdict: 'lost' };
    const outlook = await outlookAt(moveCount);
    if (outlook.verdict === 'winnable') note(keys[moveCount], outlook.line);
    const remaining = Math.min(onward, outlook.verdict === 'winnable' ? outlook.line.length : Infinity);
    return remaining < Infinity ? { verdict: 'winnable', remaining } : { verdict: outlook.verdict };
  }

  // From the end backwards: playing on as the player did is itself a way to win, and may be the best one found.
  const edges = edgesOf(isIdle, loops, survey);
  const bars: Bar[] = [];
  let after = await standingAt(isIdle.length);
  for (let index = edges.length - 1; index > 0; index--) {
    const [from, to] = [edges[index - 1], edges[index]];
    const isLoop = keys[from] === keys[to];
    const onward = (after.remaining ?? Infinity) + to - from;
    const before = isLoop ? after : await standingAt(from, onward);
    const saved = onward < Infinity ? onward - (before.remaining ?? onward) : 0;
    const idle = isIdle.slice(from, to).filter(Boolean).length;
    bars.unshift({ from, to, ...after, isLoop, wasted: after.verdict === 'lost' ? 0 : Math.max(saved, idle) });
    after = before;
  }
  return bars.map((bar) => (bar.wasted && !bar.isLoop && isAdvised(bar) ? { ...bar, wasted: 0 } : bar));
}
