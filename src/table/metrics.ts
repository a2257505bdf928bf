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
  /** Whether the upper piles stand beside the columns. */
  readonly isAside: boolean;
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
  /** The least of a card that must show for its rank to be read. */
  readonly legible: number;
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
const LARGE_PRINT = { step: 0.76, index: 0.74 };
/** In pixels. A strip of 14 holds a rank in type of 12.5. */
const LEGIBLE = { usual: 14, large: 18 };
/** Piles go beside the columns of a wide board if the cards then keep this share of their width. */
const SHARE_KEPT = 0.88;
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
  const lanes = piles.filter(({ upper }) => !upper).length;
  const depth = layout.depths[shape === 'narrow' ? 'upright' : shape];
  const widthWith = ({ margin }: { margin: number }): number =>
    Math.floor(Math.min(board.width / (lanes + margin), board.height / depth));
  const hasSpareWidth = shape === 'wide' && widthWith(SHAPES.sideways) >= SHARE_KEPT * widthWith(SHAPES.wide);
  const isAside = shape === 'sideways' || Boolean(layout.prefersSides && hasSpareWidth);
  const { margin, gutter, fan } = SHAPES[isAside ? 'sideways' : shape];
  const usual = SHAPES[shape];
  const width = widthWith({ margin });
  const height = Math.round(width * CARD_ASPECT);
  const edge = Math.round(width * usual.edge);
  const row = Math.round(height + edge * 1.4);

  const hasFoot = shape === 'narrow' && isUpright(game) && piles.some(({ footLane }) => footLane !== undefined);
  const hasHead = !isAside && piles.some(({ upper, footLane }) => upper && !(hasFoot && footLane !== undefined));
  const top = edge + (hasHead ? row : 0);
  const reach = board.height - top - (hasFoot ? row : CLEARANCE);
  const spread = Math.max(usual.step, isLargePrint ? LARGE_PRINT.step : 0);
  const legible = LEGIBLE[isLargePrint ? 'large' : 'usual'];
  const step = Math.max(Math.floor(Math.min(width * spread, (reach - height) / GAPS_THAT_FIT)), LEGIBLE.usual);
  return {
    shape,
    board,
    card: { width, height },
    lanes,
    pitch: Math.min(board.width / (lanes + gutter), width * WIDEST_PITCH),
    edge,
    isAside,
    hasFoot,
    top,
    reach,
    step,
    fan: { x: Math.round(width * fan), y: fan ? 0 : step },
    index: Math.min(Math.max(width * (isLargePrint ? LARGE_PRINT : usual).index, LEGIBLE.usual), step),
    legible: Math.min(legible, step),
  };
}

/** The lengths that the style sheets need. */
export function styleOf({ card, edge, reach, index, fan }: Metrics): string {
  const lengths = { w: card.width, h: card.height, edge, reach, index, 'fan-x': fan.x, 'fan-y': fan.y };
  return Object.entries(lengths)
    .map(([name, length]) => `--${name}:${length}px`)
    .join(';');
}
