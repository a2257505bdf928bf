import { GAPS_THAT_FIT, placeAt } from '../layout.js';
import type { Pile, Spot } from '../tableau.js';

/** A pile of a game with a stock. */
export interface StockPile extends Pile {
  /** In a column, for each card: whether it lies inside a run, between two of its cards. */
  readonly joined?: readonly boolean[];
  /** Above the columns, for each card: how many steps of `--fan` it lies from the slot. */
  readonly fan?: readonly number[];
}

/** How much shows of each kind of covered card: in steps where there is room, and in shares of it where there is not. */
const STRIPS = {
  hidden: { steps: 0.32, shares: 0.14 },
  joined: { steps: 1, shares: 0.5 },
  plain: { steps: 1, shares: 1 },
};

type Strip = typeof STRIPS.plain;

const sumOf = (strips: readonly Strip[], unit: keyof Strip): number =>
  strips.reduce((sum, strip) => sum + strip[unit], 0);

/** Face-down cards give way first, and then the insides of runs. The lengths are kept short, since each is parsed at every move. */
function columnSpot(lanes: number, pile: StockPile, depth: number): Spot {
  const strips = pile.cards
    .slice(0, -1)
    .map(({ face }, at) => (face ? (pile.joined?.[at] ? STRIPS.joined : STRIPS.plain) : STRIPS.hidden));
  const isLong = sumOf(strips, 'steps') > GAPS_THAT_FIT;
  const unit = isLong ? 'shares' : 'steps';
  // In twos, so that not every move restyles the whole column.
  const total = isLong ? Math.ceil(sumOf(strips, unit) / 2) * 2 : GAPS_THAT_FIT;
  const share = (part: readonly Strip[]): string => `${(sumOf(part, unit) / total).toFixed(4)} * var(--room)`;
  const lengthOf = (part: readonly Strip[]): string =>
    `min(${sumOf(part, 'steps').toFixed(2)} * var(--step), ${share(part)})`;
  const beneath = strips.slice(0, depth);
  // Each kind has its own limit, or one could take up the room that another has left, and open a gap.
  const kinds =
    isLong && depth ? [...new Set(beneath)].map((kind) => beneath.filter((each) => each === kind)) : [beneath];
  const y = kinds.map(lengthOf).join(' + ');
  const isSqueezed = isLong && depth < strips.length && strips[depth] !== STRIPS.hidden;
  return { transform: placeAt(lanes, pile, undefined, y), strip: isSqueezed ? `calc(${share([strips[depth]])})` : '' };
}

/** A face-down card is mirrored, so that a change of its transform turns it over. */
export function spotOf(lanes: number, pile: StockPile, depth: number): Spot {
  const fan = pile.fan?.[depth] ?? 0;
  const spot =
    pile.upper || depth < 0
      ? { transform: placeAt(lanes, pile, `${fan} * var(--fan-x)`, `${Math.abs(fan)} * var(--fan-y)`), strip: '' }
      : columnSpot(lanes, pile, depth);
  const card = pile.cards[depth];
  return card && !card.face ? { ...spot, transform: `${spot.transform} scaleX(-1)` } : spot;
}
