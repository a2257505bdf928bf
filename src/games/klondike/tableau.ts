import { html } from 'lit';
import { buildsOn, cardOf, type Suit } from '../../core/cards.js';
import { cardsIn, STOCK, topOf } from '../../core/stock/columns.js';
import type { T } from '../../locale/translate.js';
import { emblem } from '../../table/face.js';
import type { StockPile } from '../../table/stock/layout.js';
import { badge, columnsOf, stacked, StockTableau } from '../../table/stock/tableau.js';
import { cardsOf, COLUMNS, fitsHome, foundationOf, HOME, type Move, type Position, WASTE } from './engine/position.js';
import { legalMoves } from './engine/rules.js';
import { IDENTITIES } from './rules.js';
import { own } from './texts/keys.js';

const SUIT_ORDER: readonly Suit[] = ['S', 'H', 'C', 'D'];
const LANES = COLUMNS.length;

const TURN_OVER = html`<svg viewBox="0 0 100 140">
  <path d="M50 44a27 27 0 1 0 27 27h-9a18 18 0 1 1-18-18v10l19-14.5L50 34z" />
</svg>`;

function pilesOf(position: Position, leftHanded: boolean): StockPile[] {
  const { stock, waste, foundations, draw } = position;
  const ids = IDENTITIES.of(position);
  const side = leftHanded ? 1 : -1;
  const fan = waste.map((_, depth) => Math.max(depth - Math.max(waste.length - draw, 0), 0));
  const talon: StockPile[] = [
    {
      place: STOCK,
      name: STOCK,
      kind: 'stock',
      lane: leftHanded ? LANES - 1 : 0,
      upper: { side, row: 0 },
      cards: stacked(
        ids[STOCK],
        [],
        stock.map(() => 0),
      ),
      emblem: badge(stock.length) || (waste.length ? TURN_OVER : ''),
      isQuick: true,
      run: 0,
      label: (t) => t('placeStock'),
    },
    {
      place: WASTE,
      name: WASTE,
      kind: 'waste',
      // The fan spreads to the right, into the lane that is free.
      lane: leftHanded ? LANES - (draw > 1 ? 3 : 2) : 1,
      upper: { side, row: 1 },
      cards: stacked(ids[WASTE], waste, fan),
      fan,
      run: Math.min(waste.length, 1),
      label: (t) => own(t)('waste'),
    },
  ];
  const homes = SUIT_ORDER.map((suit, row): StockPile => ({
    place: HOME + suit,
    name: HOME,
    kind: 'foundation',
    suit,
    emblem: emblem(suit),
    lane: row + (leftHanded ? 0 : LANES - SUIT_ORDER.length),
    upper: { side: leftHanded ? -1 : 1, row },
    cards: ids[HOME + suit].map((id, depth) => ({ id, face: cardOf(depth + 1, suit) })),
    run: Math.min(foundations[suit], 1),
    label: (t) => t('foundation', { suit }),
  }));
  return [...[...talon, ...homes].sort((a, b) => a.lane - b.lane), ...columnsOf(position, ids, buildsOn)];
}

/** A Klondike position for the table. */
export class KlondikeTableau extends StockTableau {
  readonly #position: Position;

  constructor(position: Position, leftHanded: boolean) {
    super({
      lanes: LANES,
      piles: pilesOf(position, leftHanded),
      identities: IDENTITIES,
      joins: buildsOn,
      legalMoves: () => legalMoves(position),
    });
    this.#position = position;
  }

  get wanted(): number[] {
    return this.piles.flatMap(({ cards }) =>
      cards.flatMap(({ id, face }) => (face && fitsHome(this.#position, face) ? id : [])),
    );
  }

  landing(move: Move): string {
    return move.to === HOME ? foundationOf(cardsOf(this.#position, move)[0]) : move.to;
  }

  /** An empty stock says when it can be filled again. */
  override sayPile(t: T, place: string, extent: 'whole' | 'top'): string {
    const { stock, waste } = this.#position;
    const said = super.sayPile(t, place, extent);
    return place === STOCK && waste.length && !stock.length ? `${said} ${own(t)('turnOver')}` : said;
  }

  /** Home first. A king that has a column to itself stays there. */
  protected worthOf({ from, to, count }: Move): number {
    if (to === HOME) return 2;
    return Number(Boolean(topOf(this.#position, to)) || cardsIn(this.#position, from).length !== count);
  }
}
