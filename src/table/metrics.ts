import type { Point, Size } from './geometry.js';
import type { Tableau } from './tableau.js';

/** The room that a table has: its board, and the whole game around it. */
export interface Space {
  readonly board: Size;
  readonly game: Size;
}

/** `narrow` is a phone held upright, or as small a box. `sideways` is a phone on its side. */
export type Shape = 'wide' | 'upright' | 'narrow' | 'sideways';

/** A board's lengths, in CSS pixels. */
export interface Metrics {
  readonly shape: Shape;
  readonly board: Size;
  readonly card: Size;
  readonly lanes: number;
  /** From one lane to the next. */
  readonly pitch: number;
  readonly edge: number;
  /** Whether the piles that have a `footLane` stand there. */
  readonly hasFoot: boolean;
  /** Where the columns begin, and how long they can be. */
  readonly top: number;
  readonly reach: number;
  /** The most that shows of a card in a column. */
  readonly step: number;
  /** One step of a fanned pile. */
  readonly fan: Point;
  /** The tallest that a rank may be. */
  readonly index: number;
}

/**
 * The proportions of each shape, in card widths. `margin` is the room beside the lanes when sizing the cards, and `gutter`
 * the room, in lanes, when spacing them.
 */
const SHAPES = {
  wide: { margin: 1.2, gutter: 0.15, edge: 0.14, step: 0.44, index: 0.38, fan: 0.42 },
  upright: { margin: 0.65, gutter: 0.1, edge: 0.14, step: 0.76, index: 0.5, fan: 0.53 },
  narrow: { margin: 0.65, gutter: 0.1, edge: 0.22, step: 0.94, index: 0.62, fan: 0.53 },
  sideways: { margin: 3.2, gutter: 2.45, edge: 0.08, step: 0.5, index: 0.46, fan: 0 },
};
const LARGE_PRINT = { step: 0.7, index: 0.64 };
const CARD_ASPECT = 1.4;
const WIDEST_PITCH = 1.26;
/** Columns up to this long are all spread alike, so their cards stay put when their length changes. */
const GAPS_THAT_FIT = 7;
/** Under the longest column, for its shadow. */
const CLEARANCE = 3;

const isUpright = ({ width, height }: Size): boolean => width < height * 0.9;

/** The bounds for `sideways` are those of the frame's style sheet. */
function shapeOf(game: Size): Shape {
  if (game.width >= game.height * 1.5) return game.height < 480 ? 'sideways' : 'wide';
  return game.width < 560 ? 'narrow' : isUpright(game) ? 'upright' : 'wide';
}

export function metricsOf({ board, game }: Space, { piles, layout }: Tableau, isLargePrint: boolean): Metrics {
  const shape = shapeOf(game);
  const usual = SHAPES[shape];
  const lanes = piles.filter(({ upper }) => !upper).length;
  const depth = layout.depths[shape === 'narrow' ? 'upright' : shape];
  const width = Math.floor(Math.min(board.width / (lanes + usual.margin), board.height / depth));
  const height = Math.round(width * CARD_ASPECT);
  const edge = Math.round(width * usual.edge);
  const row = Math.round(height + edge * 1.4);

  const hasFoot = shape === 'narrow' && isUpright(game) && piles.some(({ footLane }) => footLane !== undefined);
  const hasHead =
    shape !== 'sideways' && piles.some(({ upper, footLane }) => upper && !(hasFoot && footLane !== undefined));
  const top = edge + (hasHead ? row : 0);
  const reach = board.height - top - (hasFoot ? row : CLEARANCE);
  const spread = Math.max(usual.step, isLargePrint ? LARGE_PRINT.step : 0);
  const step = Math.floor(Math.min(width * spread, (reach - height) / GAPS_THAT_FIT));
  return {
    shape,
    board,
    card: { width, height },
    lanes,
    pitch: Math.min(board.width / (lanes + usual.gutter), width * WIDEST_PITCH),
    edge,
    hasFoot,
    top,
    reach,
    step,
    fan: { x: Math.round(width * usual.fan), y: usual.fan ? 0 : step },
    index: Math.min(width * (isLargePrint ? LARGE_PRINT : usual).index, step),
  };
}

/** The lengths that the style sheets need. */
export function styleOf({ card, edge, reach, index, fan }: Metrics): string {
  const lengths = { w: card.width, h: card.height, edge, reach, index, 'fan-x': fan.x, 'fan-y': fan.y };
  return Object.entries(lengths)
    .map(([name, length]) => `--${name}:${length}px`)
    .join(';');
}
