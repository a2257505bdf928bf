import type { Point } from './geometry.js';
import type { Metrics } from './metrics.js';
import type { Pile } from './piles.js';

/** Where a card's top left corner lies on the board. */
export interface Spot extends Point {
  /** How much shows of a card that is covered too closely for its usual rank. */
  readonly strip?: number;
}

/** How much shows of each kind of covered card: `steps` while the column has room, and `shares` of its length once it has not. */
const STRIPS = {
  hidden: { steps: 0.32, shares: 0.14 },
  folded: { steps: 1, shares: 0.5 },
  plain: { steps: 1, shares: 1 },
};
/** Beside the columns, a pile stands this many lanes from the nearest. */
const ASIDE = 1.2;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Where a pile begins. */
export function slotOf(metrics: Metrics, { lane, footLane, upper }: Pile): Point {
  const { shape, board, card, lanes, pitch, edge, top, hasFoot } = metrics;
  const middle = (lanes - 1) / 2;
  const at = (inLane: number, y: number): Point => ({
    x: Math.round((board.width - card.width) / 2 + (inLane - middle) * pitch),
    y,
  });
  if (!upper) return at(lane, top);
  if (shape === 'sideways') return at(middle + upper.side * (middle + ASIDE), edge + upper.row * (card.height + edge));
  return hasFoot && footLane !== undefined ? at(footLane, board.height - card.height - edge) : at(lane, edge);
}

/** How much shows of each covered card of a column. Face-down cards give way first, and then the insides of runs. */
function stripsOf({ card, reach, step }: Metrics, { cards }: Pile): number[] {
  const kinds = cards
    .slice(0, -1)
    .map(({ face, isFolded }) => (face ? (isFolded ? STRIPS.folded : STRIPS.plain) : STRIPS.hidden));
  const spread = kinds.map(({ steps }) => steps * step);
  const room = reach - card.height;
  if (sum(spread) <= room) return spread;
  // Rounded up to an even number, so that a long column changes its spacing only at every other card.
  const share = room / (Math.ceil(sum(kinds.map(({ shares }) => shares)) / 2) * 2);
  return kinds.map(({ shares }, depth) => Math.min(spread[depth], shares * share));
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
    strip: face && strips[depth] < metrics.index ? Math.floor(strips[depth]) : undefined,
  }));
}

/** A face-down card is mirrored, so that a change of its transform turns it over. */
export const transformTo = ({ x, y }: Point, isFaceDown = false): string =>
  `translate(${x}px, ${y}px)${isFaceDown ? ' scaleX(-1)' : ''}`;
