import { cardOf, KING } from '../../core/cards.js';
import { upTo } from '../../core/stock/board-check.js';
import { STOCK } from '../../core/stock/columns.js';
import type { T } from '../../locale/translate.js';
import type { StockPile } from '../../table/stock/layout.js';
import { badge, columnsOf, stacked, StockTableau } from '../../table/stock/tableau.js';
import { pileAt } from '../../table/tableau.js';
import { worthOfPlace } from './engine/choice.js';
import { COLUMNS, FINISHED, joins, type Move, type Position } from './engine/position.js';
import { legalMoves } from './engine/rules.js';
import { IDENTITIES } from './rules.js';
import { own } from './texts/keys.js';

const LANES = COLUMNS.length;
/** How far apart the stock's rows lie, in steps of a fan. */
const ROW_STEP = 0.4;

function pilesOf(position: Position, leftHanded: boolean): StockPile[] {
  const ids = IDENTITIES.of(position);
  const rows = position.stock.length / LANES;
  const side = leftHanded ? -1 : 1;
  const rowFan = ids[STOCK].map((_, depth) => -side * ROW_STEP * Math.floor(depth / LANES));
  const runFan = ids[FINISHED].map(
    (_, depth) => Math.floor(depth / KING) - (leftHanded ? position.completed.length - 1 : 0),
  );
  const stock: StockPile = {
    place: STOCK,
    name: STOCK,
    kind: 'stock',
    lane: leftHanded ? 0 : LANES - 1,
    upper: { side, row: 0 },
    cards: stacked(ids[STOCK], [], rowFan),
    fan: rowFan,
    emblem: badge(rows),
    run: 0,
    label: (t) => t('placeStock'),
  };
  const finished: StockPile = {
    place: FINISHED,
    name: FINISHED,
    kind: 'foundation',
    lane: leftHanded ? LANES - 1 : 0,
    upper: { side: leftHanded ? 1 : -1, row: 0 },
    cards: stacked(
      ids[FINISHED],
      position.completed.flatMap((suit) => upTo(cardOf(KING, suit))),
      runFan,
    ),
    fan: runFan,
    run: 0,
    label: (t) => own(t)('finishedRuns'),
  };
  return [...(leftHanded ? [stock, finished] : [finished, stock]), ...columnsOf(position, ids, joins)];
}

/** A Spider position for the table. */
export class SpiderTableau extends StockTableau {
  readonly wanted: readonly number[] = [];
  readonly #position: Position;

  constructor(position: Position, leftHanded: boolean) {
    super({
      lanes: LANES,
      piles: pilesOf(position, leftHanded),
      identities: IDENTITIES,
      joins,
      legalMoves: () => legalMoves(position),
    });
    this.#position = position;
  }

  /** A deal ends in every column, so it is shown at the stock. */
  landing({ from, to }: Move): string {
    return from === STOCK ? from : to;
  }

  /** The stock is told in rows, and what is finished in runs. */
  override sayPile(t: T, place: string, extent: 'whole' | 'top'): string {
    const { stock, completed } = this.#position;
    if (place === STOCK) return `${t('placeStock')}. ${own(t)('rowsLeft', { n: stock.length / LANES })}.`;
    return place === FINISHED
      ? `${pileAt(this, place).label(t)}: ${completed.length}.`
      : super.sayPile(t, place, extent);
  }

  protected worthOf(move: Move): number {
    return worthOfPlace(this.#position, move);
  }
}
