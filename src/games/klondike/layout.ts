import { html } from 'lit';
import { SUITS } from '../../core/cards.js';
import { cardsIn, HOME, isColumn, STOCK, topOf, WASTE } from '../../core/position.js';
import { countBadge, foundationPiles, type Layout } from '../../table/layout.js';
import { stockStyles } from '../../table/styles/stock.js';
import { COLUMNS, type Move, type Position } from './engine/position.js';
import { say } from './texts/en.js';

const LANES = COLUMNS.length;
/** Taps on the waste come in a quick series, so only a pause as short as a double click's joins two of them. */
const DOUBLE_CLICK_MS = 200;
const TURN_OVER = html`<svg viewBox="0 0 100 140">
  <path d="M50 44a27 27 0 1 0 27 27h-9a18 18 0 1 1-18-18v10l19-14.5L50 34z" />
</svg>`;

export const LAYOUT: Layout<Position, Move> = {
  depths: { wide: 6.4, upright: 9.4, sideways: 6 },
  styles: [stockStyles],

  upperPiles({ stock, waste, draw }, leftHanded) {
    const side = leftHanded ? 1 : -1;
    // The waste's fan spreads to the right, into a lane that is free.
    const [leftLanes, rightLanes] = [
      { stock: 0, waste: 1 },
      { stock: LANES - 1, waste: LANES - (draw > 1 ? 3 : 2) },
    ];
    const [head, foot] = leftHanded ? [rightLanes, leftLanes] : [leftLanes, rightLanes];
    const canTurnOver = !stock.length && waste.length > 0;
    return [
      {
        place: STOCK,
        lane: head.stock,
        footLane: foot.stock,
        side,
        row: 0,
        label: say('placeStock'),
        description: canTurnOver ? (t) => `${t('placeStock')}: ${t('empty')}. ${say('turnOver')(t)}` : undefined,
        emblem: canTurnOver ? TURN_OVER : countBadge(stock.length),
        repeatMs: 0,
      },
      {
        place: WASTE,
        lane: head.waste,
        footLane: foot.waste,
        side,
        row: 1,
        label: say('waste'),
        repeatMs: DOUBLE_CLICK_MS,
        fan: waste.map((_, depth) => Math.max(depth - Math.max(waste.length - draw, 0), 0)),
      },
      ...(leftHanded ? foundationPiles(0, -1) : foundationPiles(LANES - SUITS.length, 1)),
    ];
  },
  /** Home first. A king that has a column to itself stays there. */
  worthOfTap(position, { from, to, count }) {
    if (to === HOME) return 2;
    return Number(Boolean(topOf(position, to)) || !isColumn(from) || cardsIn(position, from).length !== count);
  },
};
