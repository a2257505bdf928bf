import { html } from 'lit';
import type { Card } from '../../core/cards.js';
import type { Move, Step } from '../../core/rules.js';
import { type Dealt, type Joins, runLength, STOCK } from '../../core/stock/columns.js';
import type { Identities } from '../../core/stock/identities.js';
import { sayRuns } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import { facesOf, type Grip, type Pile, pileAt, type Spot, type TableCard, type Tableau } from '../tableau.js';
import { spotOf, type StockPile } from './layout.js';

const BACK = html`<div class="back" part="back"></div>`;

/** How much is left in a stock. */
export const badge = (left: number): unknown => (left ? html`<b class="left" .textContent=${String(left)}></b>` : '');

/** Cards for a pile above the columns. Of those that lie exactly on each other, only the lowest casts a shadow. One that the fan half covers is `fanned`. */
export const stacked = (ids: readonly number[], faces: readonly Card[], fan: readonly number[]): TableCard[] =>
  ids.map((id, depth) => ({
    id,
    face: faces[depth],
    style: `${fan[depth] === fan[depth - 1] ? 'flat' : ''} ${fan[depth + 1] > fan[depth] ? 'fanned' : ''}`,
  }));

export function columnsOf(
  position: Dealt,
  ids: Readonly<Record<string, readonly number[]>>,
  joins: Joins,
): StockPile[] {
  return position.columns.map((cards, lane) => {
    const place = String(lane + 1);
    const run = runLength(position, place, joins);
    const cardAt = (face: Card, depth: number): TableCard => ({
      id: ids[place][depth],
      face: depth < position.hidden[lane] ? undefined : face,
      style: depth < cards.length - run ? 'fixed' : '',
    });
    return {
      place,
      name: place,
      kind: 'column',
      lane,
      cards: cards.map(cardAt),
      joined: cards.map(
        (card, depth) =>
          depth > position.hidden[lane] &&
          joins(card, cards[depth - 1]) &&
          depth + 1 < cards.length &&
          joins(cards[depth + 1], card),
      ),
      run,
      label: (t) => t('column', { n: place }),
    };
  });
}

/** What a game with a stock tells the table of one position. */
export interface Layout {
  readonly lanes: number;
  readonly piles: readonly StockPile[];
  readonly identities: Pick<Identities, 'carriedBy'>;
  readonly joins: Joins;
  legalMoves(): readonly Move[];
}

/** Makes a position's tableau once, though the table asks for it several times in each render. */
export function remembered<Position extends object>(
  make: (position: Position, leftHanded: boolean) => Tableau,
): (position: Position, settings: { readonly leftHanded: boolean }) => Tableau {
  let last: { position: Position; leftHanded: boolean; tableau: Tableau } | undefined;
  return (position, { leftHanded }) => {
    if (last?.position !== position || last.leftHanded !== leftHanded)
      last = { position, leftHanded, tableau: make(position, leftHanded) };
    return last.tableau;
  };
}

/** The part of a tableau that is the same in every game with a stock. */
export abstract class StockTableau implements Tableau {
  readonly back: unknown = BACK;
  readonly piles: readonly Pile[];
  readonly #layout: Layout;
  readonly #spots = new WeakMap<Pile, Spot[]>();
  #moves?: readonly Move[];

  abstract readonly wanted: readonly number[];

  constructor(layout: Layout) {
    this.piles = layout.piles;
    this.#layout = layout;
  }

  spotOf(pile: Pile, depth: number): Spot {
    const spots = this.#spots.get(pile) ?? [];
    this.#spots.set(pile, spots);
    return (spots[depth + 1] ??= spotOf(this.#layout.lanes, pile, depth));
  }

  drop({ from, count }: Grip, place: string, exact: boolean): Move | undefined {
    const { name } = pileAt(this, place);
    const moves = this.#legal.filter((move) => move.from === from && move.to === name && name !== STOCK);
    return moves.find((move) => move.count === count) ?? (exact ? undefined : moves.at(0));
  }

  /** Of places that are equally good it takes the next to the right, so that tapping on goes round them all. */
  tap({ from, count }: Grip): Move | undefined {
    if (from === STOCK) return this.#legal.find((move) => move.from === STOCK || move.to === STOCK);
    const moves = this.#legal.filter((move) => move.from === from && move.count === count && move.to !== STOCK);
    const isAhead = (move: Move): number => Number(Number(move.to) > Number(from));
    return moves
      .filter((move) => this.worthOf(move))
      .sort((a, b) => this.worthOf(b) - this.worthOf(a) || isAhead(b) - isAhead(a))
      .at(0);
  }

  /** The cards of the first transfer were moved. Those of any others followed. */
  idsOf(step: Step): { moved: readonly number[]; auto: readonly number[] } {
    const [moved = [], ...others] = this.#layout.identities.carriedBy(step);
    return { moved, auto: [...new Set(others.flat())] };
  }

  sayPile(t: T, place: string, extent: 'whole' | 'top'): string {
    const { label, cards, upper } = pileAt(this, place);
    const faces = facesOf(cards);
    const hidden = cards.length - faces.length;
    const parts = [
      ...(hidden ? [t('faceDown', { n: hidden })] : []),
      ...sayRuns(t, upper ? faces.slice(-1) : faces, this.#layout.joins),
    ];
    return `${label(t)}: ${(extent === 'top' ? parts.slice(-1) : parts).join('; ') || t('empty')}.`;
  }

  abstract landing(move: Move): string;

  /** How good a place a legal move is for a tap. At 0, a tap never makes it. */
  protected abstract worthOf(move: Move): number;

  get #legal(): readonly Move[] {
    return (this.#moves ??= this.#layout.legalMoves());
  }
}
