import type { Card } from '../core/cards.js';
import type { Engine, Step } from '../core/engine.js';
import {
  cardsIn,
  columnsOf,
  hiddenIn,
  HOME,
  isFoundation,
  kindOf,
  type PileKind,
  pilesOf,
  type Position,
  usesStock,
} from '../core/position.js';
import { wording } from '../locale/translate.js';
import type { Layout, UpperPile } from './layout.js';

export interface TableCard {
  /** Stays with the card for a whole game, and so tells equal cards apart. */
  readonly id: number;
  /** Only while the card lies face up. */
  readonly face?: Card;
  /** Class names for the style sheets. */
  readonly style: string;
  /** Whether it carries on the run of the card beneath it. */
  readonly isJoined: boolean;
}

export interface Pile extends Omit<UpperPile, 'side' | 'row'> {
  /** What a move names as its `to`. The foundations share one name. */
  readonly name: string;
  /** How it is drawn, and its part's name. */
  readonly kind: PileKind;
  /** Only for a pile above the columns. */
  readonly upper?: Pick<UpperPile, 'side' | 'row'>;
  /** The deepest first. */
  readonly cards: readonly TableCard[];
  /** How many of the last cards can be lifted together. */
  readonly run: number;
}

export const facesOf = (cards: readonly TableCard[]): Card[] => cards.flatMap(({ face }) => face ?? []);

/** The ids of a position's cards: by pile, the deepest first, and by each transfer of the last step. */
export interface CardIds {
  readonly piles: Readonly<Record<string, readonly number[]>>;
  readonly carried: readonly (readonly number[])[];
}

/** A card's id is where it lay at the start. So equal cards keep their own, and an id says nothing of a face-down card. */
export function cardIds(start: Position, steps: readonly Step[] = []): CardIds {
  let next = 0;
  const piles = Object.fromEntries(pilesOf(start).map((pile) => [pile, cardsIn(start, pile).map(() => next++)]));
  let carried: number[][] = [];
  for (const { transfers } of steps) {
    carried = transfers.map((transfer) => {
      const ids = piles[transfer.from].splice(-transfer.count);
      piles[transfer.to].push(...(usesStock(transfer) ? ids.reverse() : ids));
      return ids;
    });
  }
  return { piles, carried };
}

/** Of the cards that lie exactly on each other, only the lowest casts a shadow. One that a fan half covers is `fanned`. */
const stackedStyle = (fan: readonly number[], depth: number): string =>
  `${fan[depth] === fan[depth - 1] ? 'flat' : ''} ${fan[depth + 1] > fan[depth] ? 'fanned' : ''}`;

/** A position's piles in reading order: the upper row, then the columns. */
export function layOut(engine: Engine, layout: Layout, position: Position, ids: CardIds, leftHanded: boolean): Pile[] {
  const pileAt = (
    place: string,
    styleAt: (depth: number, runStart: number) => string,
  ): Omit<Pile, 'lane' | 'label'> => {
    const faces = cardsIn(position, place);
    const [hidden, run] = [hiddenIn(position, place), engine.liftable(position, place)];
    const cards = faces.map((face, depth) => ({
      id: ids.piles[place][depth],
      face: depth < hidden ? undefined : face,
      style: styleAt(depth, faces.length - run),
      isJoined: depth > hidden && engine.joins(face, faces[depth - 1]),
    }));
    return { place, name: isFoundation(place) ? HOME : place, kind: kindOf(place), cards, run };
  };
  const upper = layout.upperPiles(position, leftHanded).map(({ side, row, ...pile }) => ({
    ...pile,
    ...pileAt(pile.place, (depth) =>
      pile.fan ? stackedStyle(pile.fan, depth) : depth && !isFoundation(pile.place) ? 'flat' : '',
    ),
    upper: { side, row },
  }));
  const columns = columnsOf(position).map((place, lane) => ({
    ...pileAt(place, (depth, runStart) => (depth < runStart ? 'fixed' : '')),
    lane,
    label: wording('column', { n: place }),
  }));
  return [...upper.sort((a, b) => a.lane - b.lane), ...columns];
}
