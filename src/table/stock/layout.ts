import { GAPS_THAT_FIT, placeAt, stripAmong } from '../layout.js';
import type { Pile, Spot } from '../tableau.js';

/** A pile of a game with a stock. */
export interface StockPile extends Pile {
  /** In a column, for each card: whether it lies inside a run, between two of its cards. */
  readonly joined?: readonly boolean[];
  /** Above the columns, for each card: how many steps of `--fan` it lies from the slot. */
  readonly fan?: readonly number[];
}

/* The least that shows of a face-down card, and of one inside a run, as shares of what shows of any other. */
const HIDDEN_LEAST = 0.14;
const JOINED_LEAST = 0.5;
/** And the most that shows of a face-down card. */
const HIDDEN_MOST = 0.32;

type Kind = 'hidden' | 'joined' | 'plain';

const FULL = stripAmong(GAPS_THAT_FIT);
const ROOMY = { hidden: `${HIDDEN_MOST} * ${FULL}`, joined: FULL, plain: FULL };

/** How much shows of each kind of card in a column. Face-down cards give way first, and then the insides of runs. */
function stripsOf({ hidden, joined, plain }: Record<Kind, number>): Record<Kind, string> {
  const step = 'var(--step)';
  if (HIDDEN_MOST * hidden + joined + plain <= GAPS_THAT_FIT) return ROOMY;
  const least = stripAmong(HIDDEN_LEAST * hidden + JOINED_LEAST * joined + plain);
  const share = (steps: number, among: number): string => `(var(--room) - ${steps} * ${step}) / ${among || 1}`;
  return {
    hidden: `clamp(${HIDDEN_LEAST} * ${least}, ${share(joined + plain, hidden)}, ${HIDDEN_MOST} * ${step})`,
    joined: `clamp(${JOINED_LEAST} * ${least}, ${share(HIDDEN_LEAST * hidden + plain, joined)}, ${step})`,
    plain: least,
  };
}

function countOf(kinds: readonly Kind[]): Record<Kind, number> {
  const counts = { hidden: 0, joined: 0, plain: 0 };
  for (const kind of kinds) counts[kind]++;
  return counts;
}

function columnSpot(lanes: number, pile: StockPile, depth: number): Spot {
  const kinds = pile.cards
    .slice(0, -1)
    .map(({ face }, at): Kind => (face ? (pile.joined?.[at] ? 'joined' : 'plain') : 'hidden'));
  const strips = stripsOf(countOf(kinds));
  const beneath = Object.entries(countOf(kinds.slice(0, depth))).filter(([, count]) => count);
  const y = beneath.map(([kind, count]) => `${count} * ${strips[kind as Kind]}`).join(' + ');
  const strip = strips === ROOMY || kinds[depth] === 'hidden' ? '' : (strips[kinds[depth]] ?? '');
  return { transform: placeAt(lanes, pile, undefined, y || undefined), strip };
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
