import type { Card, Suit } from '../core/cards.js';
import type { Move, Step } from '../core/rules.js';
import type { T, Wording } from '../locale/translate.js';

/* A position as the table sees it. The table knows no rules: a game gives it all of this as data. */

export interface TableCard {
  /** Stays with the card for a whole game, and so tells equal cards apart. */
  readonly id: number;
  /** Only while the card lies face up. */
  readonly face?: Card;
  /** Class names for the game's own style sheet. */
  readonly style?: string;
}

export interface Pile {
  /** Unique on the table, and what a move names as its `from`. */
  readonly place: string;
  /** What a move names as its `to`. Several piles may share it, as foundations do. */
  readonly name: string;
  /** How it is drawn, and its part's name. */
  readonly kind: 'column' | 'cell' | 'foundation' | 'stock' | 'waste';
  readonly suit?: Suit;
  /** What is drawn in its slot. */
  readonly emblem?: unknown;
  /** Whether every tap counts, however quickly it follows another. */
  readonly isQuick?: boolean;
  /** From 0, left to right. */
  readonly lane: number;
  /** Only for a pile above the columns: where it stands instead on a low, wide board. */
  readonly upper?: { readonly side: -1 | 1; readonly row: number };
  /** The deepest first. */
  readonly cards: readonly TableCard[];
  /** How many of the last cards can be lifted together. */
  readonly run: number;
  readonly label: Wording;
}

/** The last `count` cards of a pile. */
export interface Grip {
  readonly from: string;
  readonly count: number;
}

export interface Refusal {
  readonly text: Wording;
  readonly detail?: Wording;
}

/** A gesture that came to no move: cards were lifted, tapped, or put on a `place`. */
export interface Attempt {
  readonly grip: Grip;
  readonly place?: string;
  readonly exact?: boolean;
}

/** Where a card lies, as CSS. */
export interface Spot {
  readonly transform: string;
  /** How much shows of a card that is closely covered, for its index to fit. Otherwise empty. */
  readonly strip: string;
}

export interface Tableau {
  /** In reading order: the upper row, then the columns. */
  readonly piles: readonly Pile[];
  /** The cards that the foundations need next. */
  readonly wanted: readonly number[];
  /** What is drawn on every card, to show while it lies face down. */
  readonly back?: unknown;
  /** At depth -1 it is the pile's slot. */
  spotOf(pile: Pile, depth: number): Spot;
  /** The move, if any, that puts cards on a pile. Unless they are `exact`, it may take more of them or fewer. */
  drop(grip: Grip, place: string, exact: boolean): Move | undefined;
  tap(grip: Grip): Move | undefined;
  /** Where a second tap sends cards that the first only picked up, if not where a tap would. */
  secondTap?(grip: Grip): string | undefined;
  /** The place where a legal move ends. */
  landing(move: Move): string;
  /** The ids of the cards that a step carried, and of those that followed by themselves. */
  idsOf(step: Step): { readonly moved: readonly number[]; readonly auto: readonly number[] };
  /** A pile's cards from the deepest up, or only the run on top. */
  sayPile(t: T, place: string, extent: 'whole' | 'top'): string;
}

export const pileAt = ({ piles }: Tableau, place: string): Pile => piles.find((pile) => pile.place === place) as Pile;

export const cardsOf = (tableau: Tableau, { from, count }: Grip): readonly TableCard[] =>
  pileAt(tableau, from).cards.slice(-count);

export const facesOf = (cards: readonly TableCard[]): Card[] => cards.flatMap(({ face }) => face ?? []);

/** The first card that passes a test, together with all that lies on it. */
export function gripOn({ piles }: Tableau, test: (card: TableCard) => boolean): Grip | undefined {
  const pile = piles.find(({ cards }) => cards.some(test));
  return pile && { from: pile.place, count: pile.cards.length - pile.cards.findIndex(test) };
}
