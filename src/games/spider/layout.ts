import { KING } from '../../core/cards.js';
import { HOME, STOCK } from '../../core/position.js';
import { countBadge, type Layout } from '../../table/layout.js';
import { stockStyles } from '../../table/styles/stock.js';
import { worthOfPlace } from './engine/choice.js';
import { COLUMNS, type Move, type Position } from './engine/position.js';
import { styles } from './styles.js';
import { say } from './texts/en.js';

const LANES = COLUMNS.length;
/** How far apart the stock's rows lie, and the finished runs, in steps of a fan. */
const ROW_STEP = 0.48;
const RUN_STEP = 1.18;

export const LAYOUT: Layout<Position, Move> = {
  depths: { wide: 7.6, upright: 11, sideways: 7.4 },
  styles: [stockStyles, styles],
  prefersSides: true,
  upperPiles({ stock, completed }, leftHanded) {
    const rows = stock.length / LANES;
    const firstRun = leftHanded ? 1 - completed.length : 0;
    const [stockLane, homeLane] = leftHanded ? [0, LANES - 1] : [LANES - 1, 0];
    return [
      {
        place: STOCK,
        lane: stockLane,
        footLane: stockLane,
        side: leftHanded ? -1 : 1,
        row: 0,
        label: say('placeStock'),
        description: (t) => `${t('placeStock')}. ${say('rowsLeft', { n: rows })(t)}.`,
        emblem: countBadge(rows),
        fan: stock.map((_, depth) => (leftHanded ? ROW_STEP : -ROW_STEP) * Math.floor(depth / LANES)),
      },
      {
        place: HOME,
        lane: homeLane,
        footLane: homeLane,
        side: leftHanded ? 1 : -1,
        row: 0,
        label: say('finishedRuns'),
        description: (t) => `${say('finishedRuns')(t)}: ${completed.length}.`,
        fan: completed.flatMap((_, run) => Array<number>(KING).fill((firstRun + run) * RUN_STEP)),
      },
    ];
  },
  worthOfTap: worthOfPlace,
};
