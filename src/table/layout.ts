import { type CSSResult, html } from 'lit';
import { HOME, type Move, type Position } from '../core/position.js';
import { type Wording, wording } from '../locale/translate.js';
import { emblem } from './face.js';

/** A pile above the columns. */
export interface UpperPile {
  /** Its name in a move that starts there. */
  readonly place: string;
  /** Above which column it stands, from 0. */
  readonly lane: number;
  /** Where it stands instead on a low, wide board: on which side of the columns, and how far down. */
  readonly side: -1 | 1;
  readonly row: number;
  /** Under which column it stands instead on an upright phone, where a thumb reaches it. */
  readonly footLane?: number;
  readonly label: Wording;
  /** What a screen reader says of it, if not its label and its top card. */
  readonly description?: Wording;
  /** What is drawn in its slot. */
  readonly emblem?: unknown;
  /** For each card, how many steps of a fan it lies from the slot. */
  readonly fan?: readonly number[];
  /** How soon after a tap another is only its repeat, where that is not as usual. With 0, every tap counts. */
  readonly repeatMs?: number;
}

/** How a game lies on the table. Its columns need no description. */
export interface Layout<P extends Position = Position, M extends Move = Move> {
  /** How high a board must be to hold its longest columns, in card widths. */
  readonly depths: Readonly<Record<'wide' | 'upright' | 'sideways', number>>;
  readonly styles: readonly CSSResult[];
  /** Whether its upper piles are so few that they also stand beside the columns on any board with width to spare. */
  readonly prefersSides?: boolean;
  upperPiles(position: P, leftHanded: boolean): UpperPile[];
  /** How good a place a legal move is for a tap. At 0, a tap never makes it. */
  worthOfTap(position: P, move: M): number;
}

/** The four foundations, side by side from a lane. */
export const foundationPiles = (firstLane: number, side: UpperPile['side']): UpperPile[] =>
  (['S', 'H', 'C', 'D'] as const).map((suit, row) => ({
    place: HOME + suit,
    lane: firstLane + row,
    side,
    row,
    label: wording('foundation', { suit }),
    emblem: emblem(suit),
  }));

/** An emblem that says how much is left in a stock. */
export const countBadge = (left: number): unknown =>
  left ? html`<b class="left" .textContent=${String(left)}></b>` : '';
