import { canBeTakenBack } from '../core/choices.js';
import type { Step } from '../core/engine.js';
import type { Position } from '../core/position.js';
import { type Loop, loopsIn } from './loops.js';
import type { Outlook, Verdict } from './oracle.js';
import type { Strategy } from './strategy.js';
import type { TurningPoint } from './turning-point.js';

/** One bar of a review's chart: a move, or a few, and the state of the game afterwards. */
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
  readonly steps: readonly Step[];
  readonly turn?: TurningPoint;
  /** About how many positions may be searched. */
  readonly searches: number;
  readonly outlookAt: (moveCount: number) => Promise<Outlook>;
}

const MOST_UNKNOWNS_IN_A_ROW = 2;
/** A move that can be taken straight back costs no more than itself and its way back. Less waste than that is no mistake. */
export const SMALL_WASTE = 2;
/** How many more positions may be searched, to narrow wasteful bars down to their moves. */
const MOST_SPLITS = 16;

const lengthOf = ({ from, to }: Loop): number => to - from;

/** The move counts at which bars meet: the ends of the longest loops, the turning point, and evenly spaced moves outside any loop. */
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

/** The outlook at each of some move counts. A game that has grown too hard for the solver seldom gets easier, so it is given up. */
async function outlooksAt(moveCounts: readonly number[], { turn, outlookAt }: Survey): Promise<Map<number, Outlook>> {
  const outlooks = new Map<number, Outlook>();
  let unknowns = 0;
  for (const moveCount of moveCounts) {
    const isLost = turn && moveCount >= turn.lost;
    const isOpen = turn && moveCount > turn.winnable;
    const isWorthAsking = !isOpen && (turn ?? unknowns < MOST_UNKNOWNS_IN_A_ROW);
    const outlook: Outlook = isWorthAsking ? await outlookAt(moveCount) : { verdict: isLost ? 'lost' : 'unknown' };
    unknowns = outlook.verdict === 'unknown' ? unknowns + 1 : 0;
    outlooks.set(moveCount, outlook);
  }
  return outlooks;
}

/** Sets the moves of a game beside the best that the solver finds from its positions. */
export async function chartOf(strategy: Strategy, survey: Survey): Promise<Bar[]> {
  const { positions, steps } = survey;
  const keys = positions.map((position) => strategy.keyOf(position));
  const loops = loopsIn(keys);
  const isIdle = Array<boolean>(keys.length - 1).fill(false);
  for (const { from, to } of loops) isIdle.fill(true, from, to);

  // The solver's lines are not the shortest, so their lengths vary by chance. A move that is in any of them never counts as
  // wasted.
  const advised = new Set<string>();
  const note = (first: string, line: readonly Step[]): void => {
    const along = [first, ...line.map(({ position }) => strategy.keyOf(position))];
    along.slice(1).forEach((key, index) => advised.add(`${along[index]} ${key}`));
  };
  const isAdvised = ({ from, to }: Bar): boolean =>
    keys.slice(from, to).every((key, index) => advised.has(`${key} ${keys[from + index + 1]}`));

  const edges = edgesOf(isIdle, loops, survey);
  // A loop starts and ends in one position, which is searched only once.
  const searched = edges.filter((edge, index) => keys[edge] !== keys[edges[index + 1]]);
  const outlooks = await outlooksAt(searched, survey);

  function standingAt(moveCount: number, onward = Infinity): Pick<Bar, 'verdict' | 'remaining'> {
    const outlook = outlooks.get(moveCount) as Outlook;
    if (outlook.verdict === 'winnable') note(keys[moveCount], outlook.line);
    const remaining = Math.min(onward, outlook.verdict === 'winnable' ? outlook.line.length : Infinity);
    return remaining < Infinity ? { verdict: 'winnable', remaining } : { verdict: outlook.verdict };
  }

  const isReversible = (moveCount: number): boolean =>
    canBeTakenBack(strategy.engine, (position) => strategy.keyOf(position), positions[moveCount], steps[moveCount]);

  /** From the end backwards: playing on as the player did is itself a way to win, and may be the best one found. */
  function drawBars(): Bar[] {
    const bars: Bar[] = [];
    let after = standingAt(isIdle.length, strategy.engine.isWon(positions[isIdle.length]) ? 0 : Infinity);
    for (let index = edges.length - 1; index > 0; index--) {
      const [from, to] = [edges[index - 1], edges[index]];
      const isLoop = keys[from] === keys[to];
      const onward = (after.remaining ?? Infinity) + to - from;
      const before = isLoop ? after : standingAt(from, onward);
      const saved = onward < Infinity ? onward - (before.remaining ?? onward) : 0;
      const cost = saved > SMALL_WASTE && to === from + 1 && isReversible(from) ? SMALL_WASTE : saved;
      const idle = isIdle.slice(from, to).filter(Boolean).length;
      bars.unshift({ from, to, ...after, isLoop, wasted: after.verdict === 'lost' ? 0 : Math.max(cost, idle) });
      after = before;
    }
    return bars.map((bar) => (bar.wasted && !bar.isLoop && isAdvised(bar) ? { ...bar, wasted: 0 } : bar));
  }

  let bars = drawBars();
  for (let splits = 0; splits < MOST_SPLITS; splits++) {
    const wide = bars.filter(({ from, to, isLoop, wasted }) => !isLoop && to > from + 1 && wasted > SMALL_WASTE);
    const worst = wide.sort((a, b) => b.wasted - a.wasted).at(0);
    if (!worst) break;
    const middle = (worst.from + worst.to) >> 1;
    outlooks.set(middle, await survey.outlookAt(middle));
    edges.splice(edges.indexOf(worst.to), 0, middle);
    bars = drawBars();
  }
  return bars;
}
