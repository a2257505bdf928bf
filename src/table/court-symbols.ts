import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { memoizeLast } from '../core/memoize.js';
import type { FIGURES, Layer } from './figures.js';

/** Printer's inks, for the deck's screen colours. */
const INKS: Readonly<Record<string, string>> = {
  '#FC4': '#f0bd45',
  red: '#c9283a',
  '#44F': '#2f4f9e',
  '#000': '#1c2230',
};
const LINE_INK = '#22305c';
/** Lines must still show on a phone. */
const LINE_WEIGHT = 1.5;

/** Undoes the grid of tools/build/figures.ts. */
const GRID = 3;

const layer = ({ d, fill, width }: Layer): SVGTemplateResult =>
  svg`<path d=${d} fill=${INKS[fill] ?? fill} stroke=${LINE_INK} stroke-width=${width * LINE_WEIGHT} />`;

/** Each figure, cropped to the head and shoulders of its upright half. */
export const courtSymbols = memoizeLast(
  (figures: typeof FIGURES): TemplateResult =>
    html`<svg class="artwork" aria-hidden="true">
      ${figures.map(
        ([
          card,
          layers,
        ]) => svg`<symbol id="figure-${card}" viewBox="110 0 1080 1290" preserveAspectRatio="xMidYMin slice">
      <g id="half-${card}" transform="scale(${GRID})" stroke-linecap="round" stroke-linejoin="round">${layers.map(layer)}</g>
      <use href="#half-${card}" transform="rotate(180 650 1000)" />
    </symbol>`,
      )}
    </svg>`,
);
