import type { Point } from './geometry.js';
import type { Metrics } from './metrics.js';
import type { Pile, TableCard } from './piles.js';

/** Where a card's top left corner lies on the board. */
export interface Spot extends Point {
  /** How much shows of a card that is covered too closely for its usual rank. */
  readonly strip?: number;
}

/** How much shows of a face-down card: in steps while its column has room, and else as a share of a face-up card's strip. */
const HIDDEN = { steps: 0.32, share: 0.22 };
/** The least that ever shows of a face-down card, and of a card inside a run, in pixels. */
const THINNEST = { hidden: 2, joined: 3 };
/** Beside the columns, a pile stands this many lanes from the nearest. */
const ASIDE = 1.2;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Where a pile begins. */
export function slotOf(metrics: Metrics, { lane, footLane, upper }: Pile): Point {
  const { isAside, board, card, lanes, pitch, edge, top, hasFoot } = metrics;
  const middle = (lanes - 1) / 2;
  const at = (inLane: number, y: number): Point => ({
    x: Math.round((board.width - card.width) / 2 + (inLane - middle) * pitch),
    y,
  });
  if (!upper) return at(lane, top);
  if (isAside) return at(middle + upper.side * (middle + ASIDE), edge + upper.row * (card.height + edge));
  return hasFoot && footLane !== undefined ? at(footLane, board.height - card.height - edge) : at(lane, edge);
}

/**
 * In a column that is too long for every rank to be legible, the room goes to the first card of the run that can be lifted,
 * then to the other cards that start a run, and last to the cards inside runs.
 */
function tightStrips(covered: readonly TableCard[], liftable: number, room: number, legible: number): number[] {
  const strips: number[] = covered.map(({ face }) => (face ? THINNEST.joined : THINNEST.hidden));
  const depths = covered.flatMap(({ face }, depth) => (face && depth !== liftable ? depth : []));
  const groups = [
    liftable < covered.length ? [liftable] : [],
    depths.filter((depth) => !covered[depth].isJoined),
    depths.filter((depth) => covered[depth].isJoined),
  ];
  for (const group of groups) {
    const gain = Math.min(legible - THINNEST.joined, Math.max(room - sum(strips), 0) / group.length);
    for (const depth of group) strips[depth] += gain;
  }
  return strips.map((strip) => strip * Math.min(room / sum(strips), 1));
}

/** How much shows of each covered card of a column. Face-down cards give way first, and then the insides of runs. */
function stripsOf({ card, reach, step, legible }: Metrics, { cards, run }: Pile): number[] {
  const covered = cards.slice(0, -1);
  const spread = covered.map(({ face }) => (face ? step : HIDDEN.steps * step));
  const room = reach - card.height;
  if (sum(spread) <= room) return spread;
  const shares = covered.map(({ face }) => (face ? 1 : HIDDEN.share));
  // Rounded up to an even number, so that a long column changes its spacing only at every other card.
  const strip = room / (Math.ceil(sum(shares) / 2) * 2);
  if (strip < legible) return tightStrips(covered, cards.length - run, room, legible);
  return shares.map((share, depth) => Math.min(spread[depth], share * strip));
}

/** Where each card of a pile lies, the deepest first. */
export function spotsOf(metrics: Metrics, pile: Pile): Spot[] {
  const { x, y } = slotOf(metrics, pile);
  if (pile.upper) {
    return pile.cards.map((_, depth) => {
      const steps = pile.fan?.[depth] ?? 0;
      return { x: Math.round(x + steps * metrics.fan.x), y: Math.round(y + Math.abs(steps) * metrics.fan.y) };
    });
  }
  const strips = stripsOf(metrics, pile);
  return pile.cards.map(({ face }, depth) => ({
    x,
    y: Math.round(y + sum(strips.slice(0, depth))),
    strip: face && strips[depth] < metrics.index ? Math.round(strips[depth] - 0.4) : undefined,
  }));
}

/** A face-down card is mirrored, so that a change of its transform turns it over. */
export const transformTo = ({ x, y }: Point, isFaceDown = false): string =>
  `translate(${x}px, ${y}px)${isFaceDown ? ' scaleX(-1)' : ''}`;
