import type { Engine } from '../core/engine.js';
import {
  cellsOf,
  fitsHome,
  type Grip,
  type Move,
  type Position,
  STOCK,
  topOf,
  transferOf,
  usesStock,
} from '../core/position.js';
import { sayRuns } from '../locale/phrases.js';
import type { T } from '../locale/translate.js';
import type { Layout } from './layout.js';
import { cardIds, facesOf, layOut, type Pile, type TableCard } from './piles.js';

/** A gesture that came to no move: cards were lifted, tapped, or put on a `place`. */
export interface Attempt {
  readonly grip: Grip;
  readonly place?: string;
  readonly exact?: boolean;
}

/** One position as the table has it: its piles, and the legal move that a gesture means. */
export class Tableau {
  /** In reading order: the upper row, then the columns. */
  readonly piles: readonly Pile[];
  readonly position: Position;
  readonly layout: Layout;
  readonly #engine: Engine;
  #moves?: readonly Move[];

  constructor(
    { engine, layout }: { engine: Engine; layout: Layout },
    position: Position,
    leftHanded = false,
    ids = cardIds(position),
  ) {
    this.piles = layOut(engine, layout, position, ids, leftHanded);
    this.position = position;
    this.#engine = engine;
    this.layout = layout;
  }

  /** The ids of the face-up cards that the foundations need next. */
  get wanted(): number[] {
    return this.piles.flatMap(({ cards }) =>
      cards.flatMap(({ id, face }) => (face && fitsHome(this.position, face) ? id : [])),
    );
  }

  pileAt(place: string): Pile {
    return this.piles.find((pile) => pile.place === place) as Pile;
  }

  cardsOf({ from, count }: Grip): readonly TableCard[] {
    return this.pileAt(from).cards.slice(-count);
  }

  /** A card together with all that lies on it. */
  gripOn(id: number | undefined): Grip | undefined {
    const pile = this.piles.find(({ cards }) => cards.some((card) => card.id === id));
    return pile && { from: pile.place, count: pile.cards.length - pile.cards.findIndex((card) => card.id === id) };
  }

  /** The legal moves from one place to another. Any foundation passes a card on to its own. */
  movesBetween(from: string, place: string): Move[] {
    const { name } = this.pileAt(place);
    return this.#legal.filter((move) => move.from === from && move.to === name && name !== STOCK);
  }

  /** The move that puts cards on a pile. Unless they are `exact`, it may take more or fewer, if only one number fits. */
  drop({ from, count }: Grip, place: string, exact: boolean): Move | undefined {
    const moves = this.movesBetween(from, place);
    return moves.find((move) => move.count === count) ?? (!exact && moves.length === 1 ? moves[0] : undefined);
  }

  /**
   * The move that a tap on some cards makes. Of equally good places it takes the next to the right, so that repeated taps
   * visit them all.
   */
  tap({ from, count }: Grip): Move | undefined {
    if (from === STOCK) return this.#legal.find(usesStock);
    const worthOf = (move: Move): number => this.layout.worthOfTap(this.position, move);
    const isAhead = (move: Move): number => Number(Number(move.to) > Number(from));
    return this.#legal
      .filter((move) => move.from === from && move.count === count && move.to !== STOCK && worthOf(move))
      .sort((a, b) => worthOf(b) - worthOf(a) || isAhead(b) - isAhead(a))
      .at(0);
  }

  /** The first empty cell, else the first of all, which can then refuse a card. Nothing in a game without cells. */
  get freeCell(): string | undefined {
    const cells = cellsOf(this.position);
    return cells.find((cell) => !topOf(this.position, cell)) ?? cells.at(0);
  }

  /** The place where a legal move ends. One that ends in many, as a dealt row does, is shown where it starts. */
  landing(move: Move): string {
    const { to } = transferOf(this.position, move);
    return this.pileAt(to) ? to : move.from;
  }

  /** A column's cards from the deepest up, or only the run on top. Any other pile is told by its top card. */
  sayPile(t: T, place: string, extent: 'whole' | 'top'): string {
    const { label, description, cards, upper } = this.pileAt(place);
    if (description) return description(t);
    const faces = facesOf(cards);
    const hidden = cards.length - faces.length;
    const parts = [
      ...(hidden ? [t('faceDown', { n: hidden })] : []),
      ...sayRuns(t, upper ? faces.slice(-1) : faces, this.#engine.joins),
    ];
    return `${label(t)}: ${(extent === 'top' ? parts.slice(-1) : parts).join('; ') || t('empty')}.`;
  }

  get #legal(): readonly Move[] {
    return (this.#moves ??= this.#engine.legalMoves(this.position));
  }
}
