import { buildsOn, type Card, cardOf, DECK, type Suit } from '../../core/cards.js';
import type { Step } from '../../core/rules.js';
import { sayRuns } from '../../locale/phrases.js';
import type { T } from '../../locale/translate.js';
import { emblem } from '../../table/face.js';
import { evenSpot } from '../../table/layout.js';
import { facesOf, type Grip, type Pile, pileAt } from '../../table/tableau.js';
import type { Spot, TableCard, Tableau } from '../../table/tableau.js';
import { bestMove } from './engine/choice.js';
import { cardsIn, cardsOf, cellsOf, COLUMNS, HOME, indexOf, isColumn } from './engine/position.js';
import type { Move, Position, Source } from './engine/position.js';
import { fitsHome, fittingCount, refusalOf, runLength } from './engine/rules.js';
import { own } from './texts/keys.js';

const FOUNDATIONS: readonly Suit[] = ['S', 'H', 'C', 'D'];
const LANES = COLUMNS.length;
const HALF = LANES / 2;

const idOf = (card: Card): number => DECK.indexOf(card);

const laid = (cards: readonly Card[]): TableCard[] => cards.map((face) => ({ id: idOf(face), face }));

type Unplaced = Omit<Pile, 'lane'>;

const sourcePile = (position: Position, place: Source): Unplaced => ({
  place,
  name: place,
  kind: isColumn(place) ? 'column' : 'cell',
  cards: laid(cardsIn(position, place)),
  run: runLength(position, place),
  label: (t) => own(t)(isColumn(place) ? 'column' : 'cell', { n: indexOf(place) + 1 }),
});

const foundationPile = ({ foundations }: Position, suit: Suit): Unplaced => ({
  place: HOME + suit,
  name: HOME,
  kind: 'foundation',
  suit,
  emblem: emblem(suit),
  cards: laid(Array.from({ length: foundations[suit] }, (_, index) => cardOf(index + 1, suit))),
  run: 0,
  label: (t) => t('foundation', { suit }),
});

function pilesOf(position: Position, leftHanded: boolean): Pile[] {
  const cells = cellsOf(position).map((cell) => sourcePile(position, cell));
  const foundations = FOUNDATIONS.map((suit) => foundationPile(position, suit));
  const [left, right] = leftHanded ? [foundations, cells] : [cells, foundations];
  const above = (pile: Unplaced, lane: number): Pile => ({
    ...pile,
    lane,
    upper: { side: lane < HALF ? -1 : 1, row: lane % HALF },
  });
  return [
    ...left.map(above),
    ...right.map((pile, index) => above(pile, LANES - right.length + index)),
    ...COLUMNS.map((column, lane) => ({ ...sourcePile(position, column), lane })),
  ];
}

/** The move that putting cards on a place means, legal or not. Any foundation passes a card on to its own. */
export function aim(position: Position, grip: Grip, place: string, exact?: boolean): Move {
  const move = { ...grip, to: place[0] } as Move;
  const fitting = isColumn(move.to) ? (fittingCount(position, move.from, move.to) ?? grip.count) : 1;
  return exact ? move : { ...move, count: fitting };
}

/** A FreeCell position for the table. */
export class FreecellTableau implements Tableau {
  readonly piles: readonly Pile[];
  readonly #position: Position;

  constructor(position: Position, leftHanded: boolean) {
    this.#position = position;
    this.piles = pilesOf(position, leftHanded);
  }

  get wanted(): number[] {
    return DECK.filter((card) => fitsHome(this.#position, card)).map(idOf);
  }

  spotOf(pile: Pile, depth: number): Spot {
    return evenSpot(LANES, pile, depth);
  }

  drop(grip: Grip, place: string, exact: boolean): Move | undefined {
    const move = aim(this.#position, grip, place, exact);
    return refusalOf(this.#position, move) ? undefined : move;
  }

  tap(grip: Grip): Move | undefined {
    return bestMove(this.#position, grip as Move);
  }

  /** As in Windows, a column's last card goes to a free cell. */
  secondTap({ from }: Grip): string | undefined {
    const cells = this.piles.filter(({ kind }) => kind === 'cell');
    return isColumn(from as Source) ? (cells.find(({ cards }) => !cards.length) ?? cells.at(0))?.place : undefined;
  }

  landing(move: Move): string {
    return move.to === HOME ? HOME + cardsOf(this.#position, move)[0][1] : move.to;
  }

  idsOf({ cards, auto }: Step): { moved: number[]; auto: number[] } {
    return { moved: cards.map(idOf), auto: auto.map(idOf) };
  }

  /** A foundation is told by its top card. */
  sayPile(t: T, place: string, extent: 'whole' | 'top'): string {
    const { label, kind, cards } = pileAt(this, place);
    const runs = sayRuns(t, facesOf(kind === 'foundation' ? cards.slice(-1) : cards), buildsOn);
    return `${label(t)}: ${(extent === 'top' ? runs.slice(-1) : runs).join('; ') || t('empty')}.`;
  }
}
