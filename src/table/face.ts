import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { type Card, rankOf, type Suit, suitOf } from '../core/cards.js';

const JACK = 11;
const MIDDLE = 80;
/** Squeezed to this, a ten clears the suit in any font. */
const TEN_WIDTH = 23;
const LEFT = 25;
const CENTRE = 50;
const RIGHT = 75;

/** For two to ten: the heights of the pips in each side column, and in the centre one, measured from the middle. */
const PIPS: readonly (readonly [sides: number[], centre: number[]])[] = [
  [[], [-30, 30]],
  [[], [-34, 0, 34]],
  [[-32, 32], []],
  [[-32, 32], [0]],
  [[-35, 0, 35], []],
  [[-35, 0, 35], [-17]],
  [
    [-35, 0, 35],
    [-17, 17],
  ],
  [[-39, -13, 13, 39], [0]],
  [
    [-39, -13, 13, 39],
    [-26, 26],
  ],
];

const pip = (suit: Suit, x: number, y: number, scale: number): SVGTemplateResult =>
  svg`<use href="#${suit}" transform="translate(${x} ${y})scale(${Math.abs(scale)} ${scale})"/>`;

function pips(rank: number, suit: Suit): SVGTemplateResult[] {
  const [sides, centre] = PIPS[rank - 2];
  const size = rank < 4 ? 1.35 : rank < 9 ? 1.06 : 0.92;
  const column = (x: number, heights: number[]): SVGTemplateResult[] =>
    heights.map((height) => pip(suit, x, MIDDLE + height, height > 0 ? -size : size));
  return [...column(LEFT, sides), ...column(CENTRE, centre), ...column(RIGHT, sides)];
}

const portrait = (card: Card, width: number): SVGTemplateResult => svg`
  <use href="#figure-${card}" x=${CENTRE - width / 2} y="27" width=${width} height="105"/>
  <rect x=${CENTRE - width / 2} y="27" width=${width} height="105" fill="none" stroke="currentColor"/>`;

/** A narrow card has one big suit in place of its pips, and of a figure only the head, as wide as the card. */
function picture(card: Card, isNarrow: boolean): unknown {
  const rank = rankOf(card);
  if (rank >= JACK) return portrait(card, isNarrow ? 128 : 88);
  return rank === 1 || isNarrow ? pip(suitOf(card), CENTRE, MIDDLE, rank === 1 ? 3.4 : 3.8) : pips(rank, suitOf(card));
}

/** The rank and the suit are boxes of their own, which the style sheet sizes by the strip that shows of a covered card. */
export function face(card: Card, letter: string, isNarrow = false): TemplateResult {
  const suit = suitOf(card);
  return html`<svg viewBox="0 0 100 140" class="face ${suit}">
      <g part="drawing" class="picture">${picture(card, isNarrow)}</g>
    </svg>
    <svg viewBox="0 0 25 28" class="rank ${suit}" part="drawing">
      <text x="12.5" y="22.4" textLength=${letter.length > 1 ? TEN_WIDTH : nothing} lengthAdjust="spacingAndGlyphs">
        ${letter}
      </text>
    </svg>
    <svg viewBox="-10 -14 20 28" class="index ${suit}" part="drawing"><use href="#${suit}" /></svg>`;
}

/** The faint suit on an empty foundation. */
export const emblem = (suit: Suit): TemplateResult =>
  html`<svg viewBox="0 0 100 140">${pip(suit, CENTRE, 70, 2.2)}</svg>`;
