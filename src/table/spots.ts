import type { Pile } from './piles.js';

/*
 * Places are CSS, in the lengths of styles/board.ts. The numbers are written into each transform, because a custom
 * property for each card would restyle the card's whole picture.
 */

/** Where a card lies. */
export interface Spot {
  readonly transform: string;
  /** How much shows of a card that is closely covered, for its index to fit. Otherwise empty. */
  readonly strip: string;
}

/** Columns up to this long are all spread alike, so their cards need no new style when their length changes. */
const GAPS_THAT_FIT = 7;

/** The transform that puts a card at an offset from where its pile begins. */
function placeAt(lanes: number, { lane, upper }: Pile, x = '0px', y = '0px'): string {
  const fromMiddle = lane - (lanes - 1) / 2;
  const left = upper ? `var(--across) + ${upper.side / 2} * var(--apart)` : 'var(--pitch)';
  const top = upper ? `var(--edge) + ${upper.row} * var(--down)` : 'var(--top)';
  return `translate(calc(${fromMiddle} * ${left} + ${x}), calc(${top} + ${y}))`;
}

/** How much shows of each kind of covered card: in steps where there is room, and in shares of it where there is not. */
const STRIPS = {
  hidden: { steps: 0.32, shares: 0.14 },
  folded: { steps: 1, shares: 0.5 },
  plain: { steps: 1, shares: 1 },
};

type Strip = typeof STRIPS.plain;

const sumOf = (strips: readonly Strip[], unit: keyof Strip): number =>
  strips.reduce((sum, strip) => sum + strip[unit], 0);

/** Face-down cards give way first, and then the insides of runs. The lengths are kept short, since each is parsed at every move. */
function columnSpot(lanes: number, pile: Pile, depth: number): Spot {
  const strips = pile.cards
    .slice(0, -1)
    .map(({ face, isFolded }) => (face ? (isFolded ? STRIPS.folded : STRIPS.plain) : STRIPS.hidden));
  const isLong = sumOf(strips, 'steps') > GAPS_THAT_FIT;
  const unit = isLong ? 'shares' : 'steps';
  // Rounded up to an even number, so that a long column changes its spacing only at every other card.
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
export function spotOf(lanes: number, pile: Pile, depth: number): Spot {
  const fan = pile.fan?.[depth];
  const offsets = fan ? [`${fan} * var(--fan-x)`, `${Math.abs(fan)} * var(--fan-y)`] : [];
  const spot =
    pile.upper || depth < 0
      ? { transform: placeAt(lanes, pile, ...offsets), strip: '' }
      : columnSpot(lanes, pile, depth);
  const card = pile.cards[depth];
  return card && !card.face ? { ...spot, transform: `${spot.transform} scaleX(-1)` } : spot;
}
