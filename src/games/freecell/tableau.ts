import { type Card, cardOf, DECK, type Suit } from '../../core/cards.js';
import type { Step } from '../../core/rules.js';
import type { T } from '../../locale/translate.js';
import { facesOf, type Grip, type Pile, pileAt, type Refusal, type Ruling } from '../../table/tableau.js';
import type { TableCard, Tableau } from '../../table/tableau.js';
import { bestMove } from './engine/choice.js';
import { cardsIn, cardsOf, cellsOf, COLUMNS, HOME, indexOf, isColumn } from './engine/position.js';
import type { Move, Position, Source } from './engine/position.js';
import { fitsHome, fittingCount, refusalOf, runLength } from './engine/rules.js';
import { explain, refusal } from './refusals.js';
import { sayRuns } from './speech.js';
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

/** A FreeCell position for the table. */
export class FreecellTableau implements Tableau {
  readonly lanes: number = LANES;
  readonly piles: readonly Pile[];
  readonly #position: Position;

  constructor(position: Position, leftHanded: boolean) {
    this.#position = position;
    this.piles = pilesOf(position, leftHanded);
  }

  get wanted(): number[] {
    return DECK.filter((card) => fitsHome(this.#position, card)).map(idOf);
  }

  whyFixed({ from }: Grip): Refusal {
    const { kind, cards } = pileAt(this, from);
    if (!cards.length) return refusal('empty-pile');
    return refusal(kind === 'foundation' ? 'stays-home' : 'not-a-run');
  }

  /** Any foundation passes a card on to its own. */
  drop(grip: Grip, place: string, exact: boolean): Ruling {
    const position = this.#position;
    const { name, suit } = pileAt(this, place);
    const move = { ...grip, to: name } as Move;
    const fitting = isColumn(move.to) ? (fittingCount(position, move.from, move.to) ?? grip.count) : 1;
    const aimed = exact ? move : { ...move, count: fitting };
    const reason = refusalOf(position, aimed);
    return reason ? { refusal: explain(position, aimed, reason, suit) } : { move: aimed };
  }

  tap(grip: Grip): Ruling {
    if (grip.count > pileAt(this, grip.from).run) return { refusal: this.whyFixed(grip) };
    const position = this.#position;
    const cards = { from: grip.from as Source, count: grip.count };
    const move = bestMove(position, cards);
    if (move) return { move };
    const tooLong = COLUMNS.map((to) => ({ ...cards, to })).find(
      (each) => refusalOf(position, each) === 'run-too-long',
    );
    if (tooLong) return { refusal: explain(position, tooLong, 'run-too-long') };
    return { refusal: refusal('no-place', { card: cardsOf(position, cards)[0] }) };
  }

  /** As in Windows, a column's last card goes to a free cell. */
  doubleTap(grip: Grip): Ruling {
    const cells = this.piles.filter(({ kind }) => kind === 'cell');
    const cell = cells.find(({ cards }) => !cards.length) ?? cells.at(0);
    return cell && isColumn(grip.from as Source) ? this.drop(grip, cell.place, false) : this.tap(grip);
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
    const runs = sayRuns(t, facesOf(kind === 'foundation' ? cards.slice(-1) : cards));
    return `${label(t)}: ${(extent === 'top' ? runs.slice(-1) : runs).join('; ') || t('empty')}.`;
  }
}
