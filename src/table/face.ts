import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { type Card, rankOf, type Suit, suitOf } from '../core/cards.js';

const JACK = 11;
const MIDDLE = 80;
/** Squeezed to this, a ten clears the suit in any font. */
const TEN_WIDTH = 26;
const LEFT = 27;
const CENTRE = 50;
const RIGHT = 73;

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
  [[-38, -13, 13, 38], [0]],
  [
    [-38, -13, 13, 38],
    [-25, 25],
  ],
];

const pip = (suit: Suit, x: number, y: number, scale: number): SVGTemplateResult =>
  svg`<use href="#${suit}" transform="translate(${x} ${y})scale(${Math.abs(scale)} ${scale})"/>`;

function pips(rank: number, suit: Suit): SVGTemplateResult[] {
  const [sides, centre] = PIPS[rank - 2];
  const size = rank < 4 ? 1.35 : 1.06;
  const column = (x: number, heights: number[]): SVGTemplateResult[] =>
    heights.map((height) => pip(suit, x, MIDDLE + height, height > 0 ? -size : size));
  return [...column(LEFT, sides), ...column(CENTRE, centre), ...column(RIGHT, sides)];
}

/** Two suits face the other way, so that no two court cards are alike. */
const court = (card: Card): SVGTemplateResult => svg`
  <rect x="8" y="28" width="84" height="104" rx="4" opacity=".1"/>
  <use href="#${card[0]}" transform=${'CD'.includes(card[1]) ? 'matrix(-1 0 0 1 100 0)' : nothing} />
  <g fill="#fff">${pip(suitOf(card), CENTRE, 121, 0.7)}</g>`;

/**
 * A card's face. The rank and the suit are boxes of their own, which the style sheet sizes by the strip that shows of a
 * covered card. Of a number's two pictures it shows `full` on wide cards and `plain` on narrow ones.
 */
export function face(card: Card, letter: string): TemplateResult {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const large = pip(suit, CENTRE, MIDDLE, rank === 1 ? 3.4 : 3.8);
  const isNumber = rank > 1 && rank < JACK;
  return html`<svg viewBox="0 0 100 140" class="face ${suit}">
      <g part="drawing" class="picture">
        ${isNumber ? svg`<g class="full">${pips(rank, suit)}</g><g class="plain">${large}</g>` : rank === 1 ? large : court(card)}
      </g>
    </svg>
    <svg viewBox="0 0 25 28" class="rank ${suit}" part="drawing">
      <text x="13" y="23" textLength=${letter.length > 1 ? TEN_WIDTH : nothing} lengthAdjust="spacingAndGlyphs">
        ${letter}
      </text>
    </svg>
    <svg viewBox="-10 -14 20 28" class="index ${suit}" part="drawing"><use href="#${suit}" /></svg>`;
}

/** The faint suit on an empty foundation. */
export const emblem = (suit: Suit): TemplateResult =>
  html`<svg viewBox="0 0 100 140">${pip(suit, CENTRE, 70, 2.2)}</svg>`;
